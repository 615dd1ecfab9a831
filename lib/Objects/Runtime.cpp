#include "Objects/Runtime.h"

#include "Lex/LineScanner.h"
#include "Objects/PortableNames.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

void Runtime::require(const Bundled &file) {
  const bool isNew = required.insert(&file).second;
  if (!isNew)
    return;
  helpers.later([this, &file] { assembleFile(file); }, Helpers::Area::Code);
}

bool Runtime::holds(StringRef condition) const {
  if (condition.consume_front("@PointerSize EQ "))
    return condition == std::to_string(context.wordSize());
  assert(condition == "@Linux" || condition == "@Windows");
  return context.options.target.isElf() == (condition == "@Linux");
}

static bool isUnwindDirective(StringRef line) { return line.ltrim().starts_with("."); }

SmallVector<StringRef, 0> Runtime::chosenLines(const Bundled &file) const {
  SmallVector<StringRef, 0> lines;
  SmallVector<bool, 2> conditions;
  for (const StringRef line : llvm::split(file.text, '\n')) {
    StringRef code = line.trim();
    if (code.consume_front("IF "))
      conditions.push_back(holds(code));
    else if (code == "ELSE")
      conditions.back() = !conditions.back();
    else if (code == "ENDIF")
      conditions.pop_back();
    else if (!llvm::is_contained(conditions, false) &&
             (context.isX64() || !isUnwindDirective(line)))
      lines.push_back(line);
  }
  return lines;
}

/// Gives xax and its kin their true names.
std::string Runtime::withRegisters(StringRef text) const {
  std::string result = text.str();
  for (const StringRef name : portableRegisters)
    for (size_t at = result.find(name); at != std::string::npos; at = result.find(name, at))
      result[at] = context.wordSize() == 8 ? 'r' : 'e';
  return result;
}

/// The directives go past the parser, since OPTION FRAME:AUTO would add a prologue to theirs.
void Runtime::describe(FrameNotes &frame, StringRef directive) {
  using enum UnwindAction::Kind;
  UnwindWriter &unwind = out.stackMonitor().unwind;
  if (directive.consume_front(".pushreg ")) {
    unwind.add(frame, {Push, declarer.reservedWords.intern(directive)->reg.number});
  } else if (directive.consume_front(".allocstack ")) {
    unwind.add(frame, {Allocate, 0, static_cast<uint32_t>(std::stoi(directive.str()))});
  } else if (directive == ".setframe rbp, 0") {
    unwind.add(frame, {SetFramePointer, reg::BP});
  } else if (directive == ".beginepilog") {
    unwind.beginEpilogue(frame);
  } else {
    assert(directive == ".endprolog");
    unwind.endPrologue(frame);
  }
}

/// `lines` start with the routine's label, and end with its one epilogue.
void Runtime::assembleFrame(ArrayRef<StringRef> lines) {
  StackMonitor &monitor = out.stackMonitor();
  out.endRoutine();
  auto &label = cast<Label>(*out.newLabel(lines.front().split(':').first)->symbol);
  label.isProcedure = true;
  monitor.text.print(label.spelling() + " PROC PRIVATE FRAME");
  FrameNotes &frame = monitor.unwind.openRegion(label);
  for (const StringRef line : lines.drop_front()) {
    if (isUnwindDirective(line))
      describe(frame, line.trim());
    else
      assembleLine(line, /*beginsRoutine=*/false);
  }
  UnwindWriter::endEpilogue(frame);
  monitor.unwind.closeRegion(frame);
  if (context.options.symbolInfo)
    context.debugInfo.procedures.push_back({&label, label.place, frame.end});
}

void Runtime::assembleFile(const Bundled &file) {
  const auto isComment = [](StringRef line) { return line.starts_with(";"); };
  const SmallVector<StringRef, 0> lines = chosenLines(file);
  for (ArrayRef<StringRef> rest = lines; !rest.empty();) {
    rest = rest.drop_while(isComment);
    const ArrayRef<StringRef> routine = rest.take_until(isComment);
    rest = rest.drop_front(routine.size());
    if (llvm::any_of(routine, isUnwindDirective)) {
      assembleFrame(routine);
      continue;
    }
    for (const auto [index, line] : llvm::enumerate(routine))
      assembleLine(line, /*beginsRoutine=*/index == 0);
  }
}

Identifier *Runtime::routine(const Bundled &file, StringRef label) {
  require(file);
  return out.newLabel(label);
}

void Runtime::inlineRoutine(const Bundled &file, StringRef label, const Identifier *otherwise) {
  require(file);
  const SmallVector<StringRef, 0> lines = chosenLines(file);
  const auto *start = llvm::find(lines, (label + ":").str());
  assert(start != lines.end() && "the file has the routine");
  for (const StringRef line : llvm::make_range(start + 1, lines.end())) {
    const StringRef mnemonic = line.ltrim().split(' ').first;
    if (mnemonic == "ret")
      return;
    const bool isJump = mnemonic.starts_with("j");
    assembleLine(isJump ? (mnemonic + " " + otherwise->spelling()).str() : line.str(),
                 /*beginsRoutine=*/false);
  }
}

/// A name is the runtime's own, and shared with the program, or else that of an import.
void Runtime::lookUpNames(TokenList &tokens) const {
  for (Token &token : tokens) {
    if (!token.is(TokenKind::Name) || *token.name)
      continue;
    const StringRef name = token.text();
    token.name =
        name.starts_with("omasm") ? context.identifiers.intern(name) : declarer.importedName(name);
  }
}

void Runtime::assembleLine(StringRef text, bool beginsRoutine) {
  LineBuffer buffer(withRegisters(text.trim()));
  buffer.truncate(buffer.line().take_front(codeLength(buffer.line())).rtrim().size());
  const Line line = buffer.line();
  if (line.empty())
    return;
  TokenList tokens;
  Lexer(line, declarer.reservedWords, Dialect{}).finish(tokens);
  lookUpNames(tokens);
  if (tokens[1].is(':')) {
    assert(tokens[2].is(TokenKind::End) && "a label has a line of its own");
    out.declareLabel(tokens[0].name);
    if (beginsRoutine)
      out.beginRoutine(tokens[0].name);
    else
      out.placeLabel(tokens[0].name);
  } else if (!tokens[1].is(Keyword::Proto) || !tokens[0].meaning()) {
    declarer.assemble(line, tokens);
  }
}

} // namespace omasm
