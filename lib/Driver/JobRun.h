// One source's way from its file to its outputs.
#pragma once

#include "Asm/Assembly.h"
#include "Driver/OutputKind.h"
#include "Driver/Request.h"
#include "Output/ListedDiagnostics.h"
#include "Output/OutputFile.h"

namespace omasm {

class JobRun {
public:
  JobRun(const Job &job, llvm::raw_ostream &out);
  bool run();

private:
  void assemble();
  bool mayBeUnreached(const OutputFile &output, OutputKind kind) const;
  void removeOld(OutputFile &output, OutputKind kind);
  void removeOldOutputs();
  void writeOutputs();

  const Job &job;
  llvm::raw_ostream &out;
  Sources sources;
  Diagnostics diagnostics;
  DiagnosticPrinter printer;
  ListedDiagnostics listed;
  Assembly assembly;
  Module *module = nullptr;
  OutputFile object;
  OutputFile listing;
  OutputFile dependencies;
};

/// Runs `work`, and reports the fatal error that ends it early, if one does.
void reportingErrors(Diagnostics &diagnostics, llvm::function_ref<void()> work);

} // namespace omasm
