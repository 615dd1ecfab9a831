// As with ml, messages go to standard output and the banner to standard error. Build tools know ml
// by the words "Microsoft" and "Version N." in it, so the banner says what omasm is compatible
// with.
#include "Driver/Driver.h"

#include "Basic/DiagnosticPrinter.h"
#include "Driver/Clashes.h"
#include "Driver/CommandLine.h"
#include "Driver/ElfLinker.h"
#include "Driver/JobRun.h"
#include "Driver/Jobs.h"
#include "Driver/Linker.h"
#include "Driver/Messages.h"
#include "Output/OutputFile.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

using Goal = Request::Goal;

static std::string banner(Machine machine) {
  return std::string("omasm, compatible with Microsoft (R) Macro Assembler") +
         (machine == Machine::X64 ? " (x64) Version 14.38.33135.0" : " Version 14.41.34120.0") +
         "\nRelease " OMASM_VERSION ", not a product of Microsoft.\n";
}

static void introduce(const Request &request, llvm::raw_ostream &out) {
  if (request.goal == Goal::Version)
    out << "omasm " OMASM_VERSION "\n";
  else if (request.banner)
    llvm::errs() << banner(request.options.target.machine) + "\n";

  if (request.goal == Goal::Usage || request.goal == Goal::Help)
    out << "usage: omasm [options] files [/link linker-options]\n";
  if (request.goal == Goal::Usage)
    out << "Run \"omasm --help\" for the options.\n";
  if (request.goal == Goal::Help)
    printHelp(out);
}

static bool build(const Request &request, llvm::raw_fd_ostream &out) {
  const bool isUndecided = request.goal == Goal::Link && linksOnlyWithEntry(request);
  bool links = request.goal == Goal::Link && !isUndecided;
  refuseClashes(request, links);
  const bool assembled = runJobs(request.jobs, out);
  out.flush();
  // A run whose messages were lost fails, so it must leave nothing to link.
  if (out.has_error())
    for (const Job &job : request.jobs)
      OutputFile(job.object).removeOldObject();
  if (!assembled || out.has_error())
    return false;
  if (isUndecided && hasEntry(request)) {
    links = true;
    refuseClashes(request, links);
  }
  if (links)
    runLinker(request);
  return true;
}

static bool carryOut(ArrayRef<const char *> words, llvm::raw_fd_ostream &out) {
  Request request;
  std::optional<Error> mistake;
  try {
    parseCommandLine(words, request);
  } catch (Error &error) {
    mistake = std::move(error);
  }
  introduce(request, out);

  // The warnings have been chosen already, by the level at each option.
  const Options defaults;
  Sources none(defaults);
  Diagnostics diagnostics(defaults, none);
  DiagnosticPrinter printer(out);
  diagnostics.addConsumer(printer);
  bool succeeded = false;
  reportingErrors(diagnostics, [&] {
    for (const Error &warning : request.warnings)
      diagnostics.report(warning);
    if (mistake)
      diagnostics.report(*mistake);
    for (const std::string &option : request.lateOptions)
      diagnostics.report({msg::lateOption, option});
    if (request.goal >= Goal::Usage)
      succeeded = true;
    else
      succeeded = build(request, out);
  });
  return succeeded;
}

int runCommand(ArrayRef<const char *> words) {
  // LLVM would abort instead.
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) { throw std::bad_alloc(); });

  llvm::raw_fd_ostream &out = llvm::outs();
  out.enable_colors(out.has_colors() && !llvm::sys::Process::GetEnv("NO_COLOR"));
  const bool succeeded = carryOut(words, out);
  out.flush();
  const bool wasHeard = !out.has_error();
  // A stream that still has an error when it closes is fatal to LLVM.
  out.clear_error();
  llvm::errs().clear_error();
  return succeeded && wasHeard ? 0 : 1;
}

} // namespace omasm
