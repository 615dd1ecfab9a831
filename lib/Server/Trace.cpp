// As with a listing, statements do not report here. Whenever reading moves on, the trace looks at
// what has changed, and credits that to the line that was being read.
#include "Server/Trace.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"
#include "Objects/Classes.h"
#include "Server/Buffers.h"

namespace omasm::server {

Trace::Trace(Context &context, Preprocessor &preprocessor, Emitter &emitter, Labels &labels,
             Procedures &procedures, std::string documentPath, Patience patience)
    : context(context), preprocessor(preprocessor), emitter(emitter), labels(labels),
      procedures(procedures), documentPath(std::move(documentPath)), patience(patience) {
  preprocessor.input.readObserver = this;
  context.members.observer = this;
  context.textObserver = this;
}

void Trace::finish() {
  preprocessor.input.readObserver = nullptr;
  preprocessor.input.observer = nullptr;
  context.members.observer = nullptr;
  context.textObserver = nullptr;
}

/// With no budget, the assembly ends at the next thing that could multiply.
void Trace::giveUp() {
  hasGivenUp = true;
  context.budget = Budget(0);
}

void Trace::countExpansion() {
  ++expansions;
  if (expansions > patience.expansions ||
      (patience.isCancelled && patience.isCancelled->load(std::memory_order_relaxed)))
    giveUp();
}

/// Only the first counts. If its line opens a repeat block, it is all of that.
void Trace::noteObstacle(const Reading &reading, uint32_t line, const Error &error) {
  if (!isInDocument(reading) || obstacle)
    return;
  const auto block = reading.file->blocks.find(line);
  const bool isBlock = block != reading.file->blocks.end();
  obstacle = {isBlock ? block->second.lines : LineRange{line, line}, error, hasGivenUp};
}

/// A line is to blame if it has had most of the work.
void Trace::noteRunaway(const Error &error) {
  for (const Reading &reading : readings)
    if (reading.expansionsBefore <= expansions / 2)
      noteObstacle(reading, reading.before.line, error);
}

Place Trace::here() const { return context.segment ? emitter.here() : Place(); }

bool Trace::isInDocument(const Reading &reading) const {
  return reading.file && reading.source == document;
}

Trace::State Trace::currentState(uint32_t line) {
  const Procedure *procedure = procedures.current();
  return {line, procedure ? procedure->label : nullptr, classes ? classes->declaring : nullptr,
          context.keepEnvironment()};
}

void Trace::enter(bool isMacro) {
  countExpansion();
  readings.push_back({isMacro, preprocessor.conditionals.depth()});
}

void Trace::leave() {
  Reading &reading = readings.back();
  if (reading.file)
    finishLine(reading);
  if (reading.file && preprocessor.hasStopped())
    reading.file->endLine = reading.before.line;
  if (!preprocessor.hasStopped()) {
    if (reading.isSkipped && preprocessor.conditionals.depth() > reading.outerConditionals)
      noteObstacle(reading, reading.lastActive, {msg::unmatchedBlock, "IF has no ENDIF"});
    else if (reading.isComment && readings.size() == 1)
      noteObstacle(reading, reading.before.line,
                   {msg::unmatchedBlock, "the COMMENT is not closed"});
  }
  readings.pop_back();
  // What has been generated before an instruction is no part of its bytes.
  if (!readings.empty() && isInDocument(readings.back()) && readings.back().isInstruction)
    results.back().start = here();
}

void Trace::beginFile(Reading &reading) {
  reading.source = context.sources.frame(context.origin.location).file;
  if (readings.size() > 1 && isInDocument(readings.end()[-2]))
    results.back().included = reading.source;
  const auto [slot, isNew] = files.try_emplace(reading.source);
  if (!isNew)
    return;
  reading.file = &slot->second;
  if (!document && canonicalPath(reading.source->path) == documentPath)
    document = reading.source;
}

/// A line of a body, or of a file that has been read before.
void Trace::readAgain(Reading &reading, StringRef text) {
  countExpansion();
  reading.text = text;
  madeText.add(text);
}

void Trace::read(StringRef text, bool isSkipped) {
  Reading &reading = readings.back();
  if (reading.isMacro)
    return readAgain(reading, text);
  if (!reading.source)
    beginFile(reading);
  else if (reading.file)
    finishLine(reading);
  const bool isWatched = isInDocument(reading);
  preprocessor.input.observer = isWatched ? this : nullptr;
  if (!reading.file)
    return readAgain(reading, text);
  reading.text = text;
  reading.before = currentState(context.origin.location.line);
  reading.expansionsBefore = expansions;
  reading.isSkipped = isSkipped;
  reading.isComment = false;
  reading.isInstruction = false;
  if (isWatched)
    results.push_back({reading.before.line, here()});
}

void Trace::continued(StringRef text) {
  Reading &reading = readings.back();
  if (!reading.file)
    return;
  reading.text = StringRef(reading.text.begin(), text.end() - reading.text.begin());
  reading.isComment = leadingWord(skipBlanks(reading.text)).equals_insensitive("comment");
}

void Trace::lexes(StringRef text) {
  if (readings.empty())
    return;
  const Reading &reading = readings.back();
  const std::less_equal<const char *> ordered;
  if (!ordered(reading.text.begin(), text.begin()) || !ordered(text.end(), reading.text.end()))
    madeText.add(text, reading.file ? reading.text : StringRef());
}

void Trace::opens(const Token &first, const Token &) {
  readings.back().isInstruction = mnemonicOf(first) != Mnemonic::None;
}

void Trace::expanded(StringRef statement) {
  constexpr size_t longestExpansion = 4000;
  if (results.empty() || results.back().expansion.size() > longestExpansion)
    return;
  std::string &expansion = results.back().expansion;
  expansion += statement.trim().take_front(longestExpansion);
  expansion += expansion.size() < longestExpansion ? "\n" : "\n...\n";
}

/// The lines of a text that starts at line `first`.
static LineRange linesOf(StringRef text, uint32_t first) {
  return {first, first + static_cast<uint32_t>(text.rtrim("\r\n").count('\n'))};
}

void Trace::finishLine(Reading &reading) {
  File &file = *reading.file;
  const State &before = reading.before;
  if (reading.isComment)
    file.comments.push_back(linesOf(reading.text, before.line));
  if (reading.isSkipped) {
    const LineRange lines = linesOf(reading.text, before.line);
    if (file.skipped.empty() || file.skipped.back().last < reading.lastActive)
      file.skipped.push_back(lines);
    file.skipped.back().last = lines.last;
    return;
  }
  reading.lastActive = before.line;

  // The lines that open and close a procedure or a class both belong to it.
  State state = currentState(before.line);
  if (state.procedure)
    noteScope(*state.procedure);
  else
    state.procedure = before.procedure;
  if (!state.openClass)
    state.openClass = before.openClass;
  const auto meaning = [](const State &of) {
    return std::tie(of.procedure, of.openClass, of.environment);
  };
  if (file.states.empty() || meaning(file.states.back()) != meaning(state))
    file.states.push_back(state);
  if (isInDocument(reading))
    finishResult(reading);
}

void Trace::noteScope(const Label &procedure) {
  const ArrayRef<Symbol *> symbols = labels.inScope();
  if (scopedFor == &procedure && scopedSoFar == symbols.size())
    return;
  std::vector<Symbol *> &scope = scopes[&procedure];
  if (scopedFor != &procedure) {
    scope.clear();
    scopedSoFar = 0;
    // In a method, this lasts only as long as the procedure, though it is a text macro.
    auto *self = dyn_cast_or_null<TextMacro>(context.identifiers.intern("self")->symbol);
    if (self && self->yields)
      scope.push_back(self);
  }
  llvm::append_range(scope, symbols.drop_front(std::min(scopedSoFar, symbols.size())));
  scopedFor = &procedure;
  scopedSoFar = symbols.size();
}

void Trace::finishResult(const Reading &reading) {
  Result &result = results.back();
  result.end = here();
  // A prologue comes with the first statement of its procedure, but is not that statement's.
  if (const Procedure *procedure = procedures.current())
    if (result.start == procedure->label->place && procedure->body.segment)
      result.start = procedure->body;

  constexpr size_t longestValue = 1000;
  const StringRef line = reading.text.take_until([](char c) { return c == '\r' || c == '\n'; });
  Lexer lexer = context.lexer(line.take_front(codeLength(line)));
  for (Token token = lexer.next(); !token.is(TokenKind::End); token = lexer.next()) {
    if (const auto *text = dyn_cast_or_null<TextMacro>(token.meaning()))
      result.values.emplace_back(
          token.name, StringRef(text->storage, text->length).take_front(longestValue).str());
    else if (const auto *constant = dyn_cast_or_null<Constant>(token.meaning());
             constant && constant->isVariable)
      result.values.emplace_back(token.name, constant->value);
  }
}

void Trace::declaredField(const Type &structure, const Identifier &name) {
  declaredFields.try_emplace({&name, context.sources.lineId(context.origin.location)}, &structure);
}

/// The name may have been written in this line, or in any macro call that led to it.
void Trace::soughtField(const Type &structure, const Identifier &name) {
  for (Location place = context.origin.location; place.frame;) {
    const Frame &frame = context.sources.frame(place);
    if (frame.file) {
      const auto line = static_cast<LineId>(frame.file->lineBase + place.line);
      const Type *&known = selectedFields.try_emplace({&name, line}, &structure).first->second;
      if (known != &structure)
        known = nullptr;
    }
    place = frame.macro ? frame.caller : Location();
  }
}

void Trace::collectedBody(Location opening, ArrayRef<StringRef> names, bool isClosed) {
  const SourceFile *source = context.sources.frame(opening).file;
  Reading &reading = readings.back();
  if (!isClosed)
    return noteObstacle(reading, opening.line, {msg::unmatchedMacro, "the block has no ENDM"});
  const auto file = files.find(source);
  if (file != files.end() && !file->second.blocks.contains(opening.line))
    file->second.blocks[opening.line] = {{opening.line, context.origin.location.line},
                                         {names.begin(), names.end()}};
  if (!isInDocument(reading))
    return;
  // What a repeat block does belongs to its first line, though it happens at its last.
  reading.before.line = opening.line;
  while (results.back().line > opening.line)
    results.pop_back();
  std::vector<State> &states = reading.file->states;
  while (!states.empty() && states.back().line > opening.line)
    states.pop_back();
}

Trace::State Trace::stateAt(const SourceFile &file, uint32_t line) {
  const std::vector<State> &states = of(file).states;
  const auto after = llvm::partition_point(states, [&](const State &s) { return s.line <= line; });
  return after == states.begin() ? State() : *std::prev(after);
}

static bool anyContains(ArrayRef<LineRange> ranges, uint32_t line) {
  const auto *found = llvm::partition_point(ranges, [&](LineRange r) { return r.last < line; });
  return found != ranges.end() && found->contains(line);
}

bool Trace::isSkipped(const SourceFile &file, uint32_t line) {
  return anyContains(of(file).skipped, line);
}

bool Trace::isComment(const SourceFile &file, uint32_t line) {
  const File &facts = of(file);
  return anyContains(facts.comments, line) || (facts.endLine && line > facts.endLine);
}

const Trace::Result *Trace::resultOf(const SourceFile &file, uint32_t line) const {
  const auto found = llvm::partition_point(results, [&](const Result &r) { return r.line < line; });
  return &file == document && found != results.end() && found->line == line ? &*found : nullptr;
}

} // namespace omasm::server
