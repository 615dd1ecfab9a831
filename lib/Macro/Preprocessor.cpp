#include "Macro/Preprocessor.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

StringRef unquoteFileName(StringRef operand) {
  operand = trimBlanks(operand);
  if (operand.size() >= 2 &&
      (operand.front() == '<' ? operand.back() == '>'
                              : isQuote(operand.front()) && operand.back() == operand.front()))
    return operand.drop_front().drop_back();
  return operand;
}

Preprocessor::Preprocessor(Context &context, MacroHost &host, llvm::raw_ostream &out)
    : input(context), memo(context, host), expander(context, input, memo, host, macros),
      conditionals(context, input, host, expander), forcedErrors(context, host, expander),
      macros(context, input, memo, expander, conditionals, *this),
      equates(context, input, host, expander), context(context), host(host), out(out) {}

void Preprocessor::assemble(const SourceFile &file, llvm::function_ref<void()> atEnd) {
  if (input.observer || input.readObserver)
    memo.turnOff();
  FileReader reader(context.sources, file);
  Input::Scope scope(input, reader, &file, nullptr);
  context.origin = {context.sources.keep({reader.frame, 1}), {}};
  assembleLines();
  context.origin.line = {};
  try {
    atEnd();
  } catch (const Error &error) {
    context.report(error);
  }
}

void Preprocessor::include(const SourceFile &file) {
  // Files that include each other more than once can multiply as macros do.
  wasIncluded.resize(std::max<size_t>(wasIncluded.size(), file.index + 1));
  FileReader reader(context.sources, file);
  if (wasIncluded[file.index]) {
    context.budget.chargeText(1024 + file.text.size() / 4); // a guard may skip it all, and quickly
    reader.budget = &context.budget;
  } else {
    context.budget.keep(4096 + file.text.size());
  }
  wasIncluded[file.index] = true;

  Input::Scope scope(input, reader, &file, nullptr);
  assembleLines();
}

void Preprocessor::assembleLines() {
  Reader &reader = input.reader();
  for (Line line; !reader.isFinished && !isStopped;) {
    try {
      if (reader.asFile && lookahead)
        lookahead->takeLines(*reader.asFile);
      if (!input.next(line))
        return;
      if (const Identifier *word = reader.opening; word && readsText(word->keyword) && !extension)
        directive(word->keyword, line.drop_front(word->length));
      else if (!line.empty())
        process(line, /*isExpanded=*/false, reader.opening);
      context.budget.checkMemory();
    } catch (const Error &error) {
      context.report(error);
    }
  }
  reader.isFinished = true;
}

void Preprocessor::assembleLine(StringRef text) {
  LineBuffer buffer(text);
  // A listing shows it as it shows a line of a macro.
  ReadObserver *observer = input.readObserver;
  if (observer) {
    observer->enter(/*isMacro=*/true);
    observer->read(text, /*isSkipped=*/false);
  }
  auto leave = llvm::scope_exit([observer] {
    if (observer)
      observer->leave();
  });
  process(buffer.line());
}

/// Processes what the current line has become, which is then the text that messages show.
void Preprocessor::reprocess(Line line, bool isExpanded) {
  Nesting nesting(rescans);
  context.origin.line = line;
  try {
    process(line, isExpanded);
  } catch (const Error &error) {
    context.report(error); // while that text still exists
  }
  context.origin.line = {};
}

/// Whether a line may be one that the memo can replay: an instruction, or the call of a macro. What
/// a comma or a % at its end means depends on where the line comes from.
static bool mayBeReplayed(const Token &first, Line line) {
  if (!first.is(TokenKind::Name) || line.back() == ',' || line.back() == '%' || line.back() == '{')
    return false;
  const auto *macro = dyn_cast_or_null<Macro>(first.name->symbol);
  return macro ? !macro->isFunction : first.name->mnemonic && !first.name->symbol;
}

static bool isAssignment(const Token &first, Line rest) {
  const Symbol *symbol = first.meaning();
  return symbol && symbol->isVariable && skipBlanks(rest).starts_with("=");
}

/// The first two tokens tell what a line is, in this order: a directive that reads text, the use of
/// a macro or text macro, the definition of a macro, a label, an equate. Any other line is
/// tokenized whole and, once nothing in it is left to expand, is a statement for the host.
/// `opening` is as in Reader.
void Preprocessor::process(Line line, bool isExpanded, Identifier *opening) {
  Lexer lexer = context.lexer(line);
  TokenList tokens;
  tokens.resize_for_overwrite(2);
  Token &first = tokens[0];
  lexer.next(first, opening);
  Line afterFirst = lexer.rest();
  if (first.is(TokenKind::End) || (first.is(':') && macros.isExpanding())) // a label for GOTO
    return;
  if (first.is('%'))
    return processPercent(afterFirst);
  if (readsText(first.keyword)) {
    if (extension) [[unlikely]]
      extension->beforeText(first, afterFirst);
    return directive(first.keyword, afterFirst);
  }

  const auto assemble = [&] { processStatement(line, lexer, tokens, isExpanded); };
  if (!isExpanded && mayBeReplayed(first, line))
    memo.statement(line, *first.name, assemble);
  else if (!isExpanded && macros.isExpanding() && isAssignment(first, afterFirst))
    memo.assignment(line, first, assemble);
  else
    assemble();
}

/// The rest of process(), once `lexer` has read the first of the two `tokens`.
void Preprocessor::processStatement(Line line, Lexer &lexer, TokenList &tokens, bool isExpanded) {
  const Token &first = tokens[0];
  Token &second = tokens[1];
  const Line afterFirst = lexer.rest();
  lexer.next(second);
  if (input.readObserver) [[unlikely]]
    input.readObserver->opens(first, second);
  if (const Symbol *symbol = first.meaning(); symbol && symbol->kind <= Symbol::Kind::Macro) {
    const auto *macro = dyn_cast<Macro>(symbol);
    if (!macro && cast<TextMacro>(symbol)->yields && !symbol->isReferenced) {
      first.name->symbol = nullptr; // it begins no statement, so this one defines the name
      memo.spoil();
      return process(line, isExpanded);
    }
    const bool callsFunction = macro && macro->isFunction && second.is('(');
    const bool usesText = !macro && !within(second.keyword, Keyword::Equ, Keyword::SubStr);
    if (callsFunction || usesText)
      return expandFirstWord(line);
    if (macro && !macro->isFunction && !second.is(Keyword::Macro))
      return callMacro(*macro, afterFirst);
    if (macro && macro->isContextual)
      first.name->symbol = nullptr;
  }
  if (second.is(':') || namesText(second.keyword) || input.isContinued(line))
    memo.spoil();
  if (second.is(Keyword::Macro) && first.is(TokenKind::Name))
    return macros.define(first, lexer.rest());
  if (second.is(':') && !first.isClassicMnemonic() && !(extension && extension->takesColon(first)))
    return processLabel(first, lexer.rest());
  if (input.isContinued(line))
    return processContinued(line);
  if (namesText(second.keyword))
    return equates.define(first, second.keyword, lexer.rest());

  if (extension || isExpanded) {
    lexer.finish(tokens);
    if (extension && extension->intercept(line, tokens))
      return;
    if (!isExpanded && Expander::needsExpansion(tokens))
      return expandLine(line, 0);
  } else if (const std::optional<size_t> from = Expander::lexUntilReplaced(line, lexer, tokens)) {
    return expandLine(line, *from);
  }
  if (input.observer)
    input.observer->expanded(line);
  const ArrayRef<uint8_t> code = host.assemble(Cursor(tokens.data()));
  if (code.empty())
    memo.spoil();
  else
    memo.noteCode(code);
}

// The functions below are apart from process() to keep their buffers off its frame.

void Preprocessor::processPercent(Line rest) {
  if (leadingWord(rest).equals_insensitive("out"))
    return directive(Keyword::Echo, rest.drop_front(3));
  LineBuffer buffer;
  expander.expand(rest, buffer, Expander::Mode::Percent);
  // Here, unlike on other lines, a last comma adds nothing to a VARARG parameter.
  const Line line = buffer.line();
  if (line.ends_with(",") && isa_and_nonnull<Macro>(context.lexer(line).next().meaning()))
    buffer.truncate(line.size() - 1);
  reprocess(trimBlanks(buffer.line()), /*isExpanded=*/false);
}

/// The first word decides how the rest is read, so it alone is replaced.
void Preprocessor::expandFirstWord(Line line) {
  LineBuffer buffer;
  Lexer lexer = context.lexer(line);
  const Symbol *symbol = lexer.next().meaning();
  Line rest = lexer.rest();
  if (const auto *text = dyn_cast<TextMacro>(symbol))
    buffer += context.textOf(*text);
  else
    expander.callFunction(*cast<Macro>(symbol), rest, buffer);
  buffer += rest;
  context.budget.chargeLine(buffer.line());
  buffer.truncate(codeLength(buffer.line()));
  reprocess(trimBlanks(buffer.line()), /*isExpanded=*/false);
}

void Preprocessor::expandLine(Line line, size_t from) {
  LineBuffer buffer;
  expander.expand(line, buffer, Expander::Mode::Plain, from);
  reprocess(trimBlanks(buffer.line()), /*isExpanded=*/true);
}

void Preprocessor::processContinued(Line line) {
  LineBuffer buffer;
  input.joinContinuation(line, buffer);
  buffer += ' '; // which stops it from being continued again
  reprocess(buffer.line(), /*isExpanded=*/false);
}

void Preprocessor::callMacro(const Macro &macro, Line arguments) {
  // In ml, a blank argument that is passed on is still something that follows a comma or a %.
  LineBuffer padded;
  if ((arguments.ends_with(",") || arguments.ends_with("%")) &&
      input.reader().endsWithBlankArgument()) {
    padded += arguments;
    padded += ' ';
    arguments = padded.line();
  }
  LineBuffer ignored;
  macros.call(macro, arguments, ignored);
}

void Preprocessor::processLabel(const Token &name, Line rest) {
  bool isGlobal = rest.consume_front(":");
  if (extension)
    extension->beforeLabel(isGlobal);
  if (input.observer)
    input.observer->expanded(StringRef(name.start, rest.begin() - name.start));
  try {
    host.label(name, isGlobal);
  } catch (const Error &error) {
    context.report(error); // and the rest may still open or close a block
  }
  if (!rest.empty()) {
    Nesting nesting(rescans);
    process(skipBlanks(rest));
  }
}

bool Preprocessor::actsOnlyWithinExpansion(Keyword directive) const {
  if (isConditional(directive))
    return opensConditional(directive) || macros.ownsConditional();
  return opensRepeatBlock(directive) || directive == Keyword::ExitM || directive == Keyword::Goto;
}

void Preprocessor::directive(Keyword keyword, Line operand) {
  if (!actsOnlyWithinExpansion(keyword))
    memo.spoil();
  if (isConditional(keyword))
    return conditionals.branch(keyword, operand);
  if (within(keyword, Keyword::ErrNZ, Keyword::Err))
    return forcedErrors.check(keyword, operand);
  if (opensRepeatBlock(keyword))
    return macros.repeat(keyword, operand);
  switch (keyword) {
  case Keyword::EndM:
    fail(msg::unmatchedMacro);
  case Keyword::ExitM:
    return macros.exit(operand);
  case Keyword::Goto:
    return macros.jump(operand);
  case Keyword::Purge:
    return macros.purge(operand);
  case Keyword::Comment:
    return skipComment(skipBlanks(operand));
  case Keyword::Echo:
    out << (context.options.preprocess ? "ECHO " : "") << skipBlanks(operand) << '\n';
    return;
  case Keyword::Include:
    return includeNamed(unquoteFileName(operand));
  default:
    if (input.observer)
      input.observer->expanded(context.origin.line);
    return host.textDirective(keyword, operand);
  }
}

void Preprocessor::skipComment(Line operand) {
  if (input.reader().typed(operand).trim().equals_insensitive("comment"))
    fail(msg::commentDelimiter);
  Location opening = context.origin.location;
  if (input.skipCommentBlock(operand))
    return;
  context.origin = {opening, {}};
  context.origin.location.line += input.reader().typed({}).drop_back().count('\n');
  throw Error{msg::missingEnd,
              {},
              {},
              "the COMMENT at line " + std::to_string(opening.line) + " is not closed"};
}

void Preprocessor::includeNamed(StringRef name) {
  const Frame &includer = context.sources.frame(context.sources.inFile(context.origin.location));
  if (const SourceFile *file = context.sources.openInclude(name, *includer.file))
    include(*file);
  else if (!host.includeBuiltIn(name))
    failAt(name, msg::cannotOpenFile, name);
}

} // namespace omasm
