#include "Objects/Helpers.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

void Helpers::enter(Area next) {
  const auto segmentOf = [this](Area which) {
    static constexpr std::array names{"_TEXT", "CONST$OMASM", "CONST$OMASM1", "CONST$OMASM2",
                                      "CONST$OMASM3"};
    if (which == Area::Tables && context.options.target.isElf())
      return context.identifiers.intern(elfTables);
    return context.identifiers.intern(names[llvm::to_underlying(which) - 1]);
  };
  if (area == next)
    return;
  const Area previous = std::exchange(area, Area::None);
  if (previous != Area::None)
    declarer.declare(segmentOf(previous), "ENDS");
  if (next == Area::Code)
    declarer.declare(segmentOf(next), "SEGMENT");
  else if (next == Area::Tables && context.options.target.isElf()) // the loader writes to it
    declarer.declare(segmentOf(next), "SEGMENT", Declarer::Quoted{"'DATA'"});
  else if (next != Area::None && context.isX64())
    declarer.declare(segmentOf(next), "SEGMENT", "READONLY", Declarer::Quoted{"'CONST'"});
  else if (next != Area::None)
    declarer.declare(segmentOf(next), "SEGMENT", "READONLY", "DWORD", "PUBLIC",
                     Declarer::Quoted{"'CONST'"});
  area = next;
}

void Helpers::aside(Area other, llvm::function_ref<void()> write) {
  const Area previous = area;
  enter(other);
  try {
    write();
  } catch (const Error &error) {
    context.report(error);
  }
  enter(previous);
}

void Helpers::later(Job job, Area where) {
  jobs.push_back({keptLocation(), where, nullptr, std::move(job)});
}

Identifier *Helpers::define(Area where, const Twine &label, Job job) {
  Identifier *name = generatedName(context, label);
  const bool isNew = out.declareLabel(name, /*isCode=*/where == Area::Code);
  if (isNew)
    jobs.push_back({keptLocation(), where, where == Area::Tables ? nullptr : name, std::move(job)});
  return name;
}

std::string Helpers::uniqueName(StringRef stem) {
  ++uniqueNames;
  return ("omasm@" + stem + Twine(uniqueNames)).str();
}

/// Nothing but END follows, so what the program has chosen need not be restored.
void Helpers::resetModes() {
  constexpr int64_t decimal = 10;
  if (context.settings.dialect.radix != decimal) { // for the runtime, as /EP shows it
    static constexpr char directive[SourceFile::padding + 10] = ".RADIX 10";
    TokenList tokens;
    Lexer(directive, declarer.reservedWords, Dialect{}).finish(tokens);
    declarer.assemble(directive, tokens);
  }
  for (const reg::General which : {reg::A, reg::C, reg::D, reg::B, reg::BP, reg::SI, reg::DI})
    declarer.declare("ASSUME", context.wordRegister(which), ':', "NOTHING");
  if (context.isX64()) {
    for (const uint8_t number : {8, 9, 10, 11, 12, 13})
      declarer.declare("ASSUME", reg::general(number, context.wordSize()), ':', "NOTHING");
    return;
  }
  for (const Register segment : {reg::ds, reg::es, reg::ss})
    declarer.declare("ASSUME", segment, ':', "FLAT");
}

void Helpers::chooseLanguage(Language language) {
  declarer.declare("OPTION", "LANGUAGE", ':', language);
}

void Helpers::finish(llvm::function_ref<void()> last) {
  if (jobs.empty())
    return;
  resetModes();
  // SYSCALL mangles no name, so modules of any language type can share them. END needs the
  // program's own language again, for the entry point.
  const Language language = context.settings.language;
  if (language != Language::None)
    chooseLanguage(Language::Syscall);
  runJobs();
  last();
  if (language != Language::None)
    chooseLanguage(language);
}

void Helpers::runJobs() {
  const llvm::SaveAndRestore atEnd(context.origin);
  for (; !jobs.empty(); jobs.pop_front()) {
    Pending &next = jobs.front();
    context.origin = {next.location, {}};
    try {
      if (next.area != Area::None)
        enter(next.area);
      if (next.label && next.area == Area::Code)
        out.beginRoutine(next.label);
      else if (next.label)
        out.placeLabel(next.label);
      next.job();
    } catch (const Error &error) {
      context.report(error);
    }
    out.endRoutine();
  }
  enter(Area::None);
}

} // namespace omasm
