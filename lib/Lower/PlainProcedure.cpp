#include "Lower/PlainProcedure.h"

#include "Expr/TypeParser.h"
#include "Lower/Printer.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

void keepDeclarators(Procedure &procedure, TokenSpan list) {
  for (const TokenSpan declarator : splitAtCommas(list)) {
    if (declarator.empty())
      continue;
    const bool hasType = llvm::any_of(declarator, [](const Token &token) { return token.is(':'); });
    procedure.declarators.push_back(textOf(declarator).str() + (hasType ? "" : ":QWORD"));
  }
}

std::string withoutLanguage(TokenSpan statement) {
  std::string text = textOf(statement).str();
  for (size_t index = 1; index < statement.size(); ++index) {
    const Token &previous = statement[index - 1];
    const Token &token = statement[index];
    const bool mayPrecede = previous.is(Keyword::Proc) || previous.is(Keyword::Proto);
    const bool isName = previous.is(Keyword::Proc) && (&token)[1].is(':');
    if (mayPrecede && !isName && languageNamed64(token))
      text.replace(token.start - statement.front().start, token.length, token.length, ' ');
  }
  return text;
}

static StringRef visibilityOf(const Label &label) {
  return label.isPrivate() ? "PRIVATE" : label.linkage == Linkage::Export ? "EXPORT" : "PUBLIC";
}

/// ml64 puts parameters and locals one after the other, so each gap needs one that fills it.
static void printNames(const Context &context, const Procedure &procedure, llvm::raw_ostream &out) {
  std::string locals;
  llvm::raw_string_ostream localsOut(locals);
  int64_t above = 2 * slotSize;
  int64_t below = 0;
  for (const auto [local, declarator] :
       llvm::zip(llvm::concat<Local *const>(procedure.parameters, procedure.locals),
                 procedure.declarators)) {
    const int64_t size = int64_t{local->type->size} * local->extent.count;
    if (local->offset > 0) {
      for (; above < local->offset; above += slotSize)
        out << ", omasm@above" << above << ":QWORD";
      out << ", " << declarator;
      above += static_cast<int64_t>(llvm::alignTo(size, slotSize));
      continue;
    }
    if (const int64_t gap = -local->offset - size - below; gap > 0) {
      localsOut << "\nLOCAL omasm@below" << below << '[';
      Printer(context, localsOut).number(gap);
      localsOut << "]:BYTE";
    }
    localsOut << "\nLOCAL " << declarator;
    below = -local->offset;
  }
  out << locals;
}

/// ml64 takes no PROC FRAME within another procedure. So the body follows an empty one, and its
/// names become ones that are good outside.
static void moveBodyOut(PlainText &text, const Context &context, const Procedure &procedure) {
  const StringRef name = procedure.label->spelling();
  text.rename(procedure.headerSlot + 1, [&](const Symbol &symbol) -> std::string {
    const auto *local = dyn_cast<Local>(&symbol);
    if (!local)
      return symbol.isScoped ? (name + "@" + symbol.spelling()).str() : "";
    std::string place;
    llvm::raw_string_ostream out(place);
    Printer(context, out)
        .operand(Value{
            .number = local->offset, .type = local->type, .base = context.wordRegister(reg::BP)});
    return "(" + place + ")";
  });
  text.replaceStatement();
}

static void printAt(PlainText &text, PlainText::Slot slot, const Twine &lines) {
  const PlainText::Lowering lowering(text, slot);
  text.print(lines);
}

void printProcedure(PlainText &text, const Context &context, const Procedure &procedure,
                    bool isSplit) {
  const Label &label = *procedure.label;
  text.dropPrototypes(label.name);
  std::string header = (label.spelling() + " PROC " + visibilityOf(label)).str();
  if (isSplit) {
    moveBodyOut(text, context, procedure);
    return printAt(text, procedure.headerSlot, header + "\n" + label.spelling() + " ENDP");
  }
  if (!procedure.isGenerated)
    return;
  header += " FRAME";
  if (procedure.handler)
    header += ":" + procedure.handler->spelling().str();
  std::string names;
  llvm::raw_string_ostream out(names);
  printNames(context, procedure, out);
  const Label &body = *procedure.unwindFrame->procedure;
  if (&body == &label)
    return printAt(text, procedure.headerSlot, header + names);
  printAt(text, procedure.headerSlot, header);
  printAt(text, procedure.innerSlot, body.spelling() + " PROC PRIVATE FRAME" + names);
  text.replaceStatement(body.spelling() + " ENDP");
}

} // namespace omasm
