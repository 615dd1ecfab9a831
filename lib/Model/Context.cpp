#include "Model/Context.h"

#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"

#include "llvm/Support/Chrono.h"
#include "llvm/Support/FormatVariadic.h"

namespace omasm {

Context::Context(const Options &options, Sources &sources, Diagnostics &diagnostics,
                 Identifiers::Classifier classifier)
    : options(options), sources(sources), diagnostics(diagnostics),
      identifiers(arena, options.target.machine, classifier), types(arena, options.target.machine),
      changeable(arena.make<Environment>()), current(changeable) {
  settings.language = options.language;
  if (options.target.machine == Machine::X64)
    settings.defaultMode = Mode::Bits64;
  settings.fieldAlignment = options.structAlignment;
  setCaseMap(options.caseMap.value_or(CaseMap::NotPublic));
}

Environment &Context::changeEnvironment() {
  ++revision;
  if (!changeable)
    current = changeable = arena.make<Environment>(*current);
  return *changeable;
}

void Context::enableHighLevel() {
  if (isHighLevel())
    return;
  ++revision;
  currentAbi = &abiOf(options.target);
  settings.language = Language::None;
  identifiers.reserveHighLevelWords();
}

unsigned Context::offsetSizeOf(const Label &label) const {
  if (const Segment *home = segmentation.homeOf(label))
    return addressSize(home->mode);
  return addressSize(settings.model == MemoryModel::None ? mode() : settings.defaultMode);
}

void Context::needFullExpressions() {
  ++revision;
  if (settings.expressionSize == ExpressionSize::StatedWord)
    report(msg::needsFullExpressions);
  settings.expressionSize = ExpressionSize::Full;
}

void Context::setCaseMap(CaseMap caseMap) {
  settings.caseMap = caseMap;
  ++macroNames.revision;
  identifiers.setCaseSensitive(caseMap == CaseMap::None);
}

Hint Context::suggest(StringRef misspelt, llvm::function_ref<void(NearestName &)> offer) {
  // Each search may go through every name, and there is no limit on errors that are not shown.
  constexpr unsigned mostSuggestions = 300;
  if (suggestions == mostSuggestions)
    return {};
  ++suggestions;
  NearestName nearest(misspelt);
  offer(nearest);
  return nearest.hint();
}

Hint Context::suggestSymbol(StringRef misspelt) {
  return suggest(misspelt, [this](NearestName &nearest) {
    for (ArrayRef words :
         {spellings(Keyword::Byte, Keyword::Far32), spellings(Keyword::Ptr, Keyword::Zero)})
      for (StringRef word : words)
        nearest.consider(word);
    identifiers.forEach([&](const Identifier &name) {
      if (name.symbol || name.reg)
        nearest.consider(name.spelling());
    });
  });
}

/// The note for the first word of a line that has a meaning only on the other machine, if any has.
std::string Context::explainOtherMachine(StringRef line) {
  const Machine other = isX64() ? Machine::X86 : Machine::X64;
  while (!line.empty()) {
    const size_t dot = line.starts_with(".") ? 1 : 0;
    const StringRef word = line.take_front(dot + leadingWord(line.drop_front(dot)).size());
    const size_t skipped = isQuote(line.front()) ? quotedLength(line) : word.size();
    line = line.drop_front(std::max<size_t>(skipped, 1));
    const std::string lower = word.lower();
    if (word.size() <= dot || !findReserved(lower, other) ||
        findReserved(lower, options.target.machine) || identifiers.intern(word)->symbol)
      continue;
    if (const Keyword keyword = findHighLevelWord(lower); isX64() && keyword != Keyword::None) {
      if (isHighLevel())
        continue;
      if (keyword != Keyword::Model && !within(keyword, Keyword::Cpu8086, Keyword::Xmm))
        return "64-bit code has '" + word.str() +
               "' after '.model flat'; for 32-bit code, use -m32";
    }
    return "'" + word.str() +
           (isX64() ? "' is for 32-bit code, and this is assembled as 64-bit; for 32-bit, use -m32"
                    : "' is for 64-bit code; assemble with -m64");
  }
  return {};
}

void Context::report(const Error &error) {
  ++revision;
  if (isCutShort && error.message.has(msg::NamesUndefined))
    return;
  budget.noteMistake();
  Error shown = error;
  // A pasted quote or dash is the likely cause of whatever goes wrong in its line.
  if (std::optional<Error> lookalike = findLookalike(origin.line)) {
    if (error.message.severity() == Severity::Error)
      shown = *lookalike;
    else if (shown.note.empty())
      shown.note = "the line has " + lookalike->detail;
  } else if (error.message.has(msg::NamesUndefined)) {
    Identifier &name = *identifiers.intern(error.detail);
    if (name.isErrorSuppressed)
      return;
    name.isErrorSuppressed = true;
    if (shown.note.empty())
      shown.note = suggestSymbol(error.detail);
  }
  if (error.message.severity() == Severity::Error && !error.place.frame)
    if (std::string cause = explainOtherMachine(origin.line); !cause.empty())
      shown.note = std::move(cause);
  if (!cascadeFilter.isCascade(error.message, sources.inFile(origin.location)))
    diagnostics.report(shown, origin.location, origin.line);
}

void Context::noteMacroName(Identifier &name) {
  name.mayExpand = true;
  if (name.length > macroNames.longest)
    macroNames.longest = size_t{2} * name.length;
  else if (!name.isInLongText)
    return;
  ++macroNames.revision;
}

void Context::setText(TextMacro &macro, StringRef text) {
  if (text.size() > macro.capacity) {
    macro.capacity = std::max<size_t>(text.size(), size_t{2} * macro.capacity);
    macro.storage = arena.allocate<char>(macro.capacity);
  }
  llvm::copy(text, macro.storage);
  macro.length = text.size();
  ++macro.revision;
  longestText = std::max(longestText, text.size());
  macro.source = TextMacro::Source::Stored;
}

StringRef Context::computedText(TextMacro::Source source) {
  using enum TextMacro::Source;
  if (source == CurrentFile)
    return sources.frame(sources.inFile(origin.location)).file->path;
  if (source == CurrentSegment)
    return segment ? StringRef(segment->name) : "";
  llvm::sys::TimePoint<> now = std::chrono::system_clock::now();
  return arena.copy(llvm::formatv(source == Date ? "{0:%m/%d/%y}" : "{0:%H:%M:%S}", now).str());
}

int64_t Context::valueOf(const Predefined &symbol) const {
  if (symbol.source == Predefined::Source::Line)
    return sources.inFile(origin.location).line;
  if (symbol.source == Predefined::Source::WordSize)
    return addressSize(mode());
  // One bit for each processor and coprocessor whose instructions are allowed.
  Processor processor = environment().processor;
  unsigned level = std::min<unsigned>(processor.level, 6);
  unsigned processors = level == 6 ? 0x5F : (2U << level) - 1;
  constexpr std::array coprocessors{0U, 0x100U, 0x500U, 0xD00U};
  return processors | (processor.privileged ? 0x80 : 0) | coprocessors[processor.coprocessor];
}

} // namespace omasm
