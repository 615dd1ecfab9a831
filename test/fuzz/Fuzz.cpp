// The libFuzzer target. An input is one byte of options and then a source file, which takes the
// whole way to a listing and an object.
#include "Asm/Assembly.h"
#include "Asm/Digester.h"
#include "Driver/JobRun.h"
#include "Output/Listing.h"
#include "Output/ObjectFile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"

#include <random>

using namespace omasm;

namespace {

Options optionsFrom(uint8_t bits) {
  Options options;
  options.target.machine = bits & 1 ? Machine::X64 : Machine::X86;
  // No bit is left for the format, so it goes with /Sa, which does nothing without a listing.
  options.target.format = (bits & 48) == 32 ? ObjectFormat::Elf : ObjectFormat::Coff;
  // ELF has no /safeseh, so that pair means a segmented format, which two more bits choose.
  constexpr ObjectFormat segmented[] = {ObjectFormat::Omf, ObjectFormat::Mz, ObjectFormat::Com,
                                        ObjectFormat::Binary};
  const bool isSegmented = (bits & 113) == 96;
  if (isSegmented)
    options.target.format = segmented[(bits >> 6 & 2) | (bits >> 2 & 1)];
  options.masm51 = bits & 2;
  options.preprocess = bits & 4 && !isSegmented;
  options.lineInfo = options.symbolInfo = bits & 8;
  options.listing.enabled = bits & (isSegmented ? 8 : 16);
  options.listing.everything = bits & 32;
  options.safeSeh = bits & 64 && !isSegmented;
  options.functionSections = (bits & 130) == 130 && !isSegmented; // shared with /Zm and /Cu
  options.caseMap = bits & 128 ? CaseMap::All : CaseMap::NotPublic;
  options.expansionLimit = 8000; // an endless loop is common, and should be over quickly
  return options;
}

/// No input is long enough to start the second thread, so this gives its digester every line.
void digestLines(const Context &context, StringRef text) {
  if (context.usesFrames() || context.environment().assumptions.hasTypes())
    return;
  Digester digester(context);
  LineScanner scanner(text);
  Digest digest;
  for (Line line; scanner.next(line);)
    if (encloses(scanner.typed(), line))
      digester.digest(line, scanner.typed(), digest);
}

/// Gives the object, which is empty after an error.
std::string assemble(StringRef path, const Options &options) {
  std::string object;
  llvm::raw_null_ostream nowhere;
  Sources sources(options);
  Diagnostics diagnostics(options, sources);
  DiagnosticPrinter printer(nowhere);
  ListedDiagnostics listed;
  diagnostics.addConsumer(printer);
  diagnostics.addConsumer(listed);
  Assembly assembly(options, sources, diagnostics, nowhere);
  reportingErrors(diagnostics, [&] {
    const SourceFile &file = sources.openMain(path);
    Module *module = assembly.run(file);
    if (const Transcript *transcript = assembly.transcript())
      writeListing(assembly.context(), *transcript, module, listed.reports, nowhere);
    if (module) {
      llvm::SmallString<0> bytes;
      llvm::raw_svector_ostream out(bytes);
      writeObject(*module, diagnostics, out);
      object = bytes.str();
    }
    digestLines(assembly.context(), file.text);
  });
  return diagnostics.failed() ? "" : object;
}

/// A listing turns off the replay of repeated lines, and must not change the object.
void assembleBothWays(StringRef path, Options options, bool readsClock) {
  const std::string listed = assemble(path, options);
  if (!options.listing.enabled || listed.empty() || readsClock)
    return;
  options.listing = {};
  const std::string plain = assemble(path, options);
  if (!plain.empty() && plain != listed) // the two count their steps differently
    llvm::reportFatalInternalError("the listing has changed the object");
}

/// A random line or word of `text`, with the character that ends it.
StringRef pick(StringRef text, StringRef separators, std::minstd_rand &random) {
  const size_t at = random() % text.size();
  const size_t end = std::min(text.find_first_of(separators, at), text.size() - 1) + 1;
  return text.slice(text.find_last_of(separators, at) + 1, end);
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

/// Changes to bytes mostly give a syntax error. Moving whole lines and words gets further.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
  std::minstd_rand random(seed);
  if (size < 2 || random() % 3 == 0)
    return LLVMFuzzerMutate(data, size, room);
  const StringRef text = llvm::toStringRef(ArrayRef(data + 1, size - 1));
  const StringRef separators = random() % 2 ? "\n" : " ,:\n";
  const StringRef replaced = pick(text, separators, random);
  const StringRef other = random() % 4 ? pick(text, separators, random) : "";
  const std::string changed =
      std::string(text.begin(), random() % 2 ? replaced.begin() : replaced.end()) + other.str() +
      std::string(replaced.end(), text.end());
  return 1 + changed.copy(reinterpret_cast<char *>(data + 1), room - 1);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0)
    return -1;
  int descriptor = 0;
  llvm::SmallString<64> path;
  llvm::cantFail(llvm::errorCodeToError(
      llvm::sys::fs::createTemporaryFile("omasm-fuzz", "asm", descriptor, path)));
  const llvm::FileRemover remover(path);
  const StringRef text = llvm::toStringRef(ArrayRef(data + 1, size - 1));
  llvm::raw_fd_ostream(descriptor, true) << text;
  assembleBothWays(path, optionsFrom(data[0]), text.contains_insensitive("@Time"));
  return 0;
}
// NOLINTEND(readability-identifier-naming)
