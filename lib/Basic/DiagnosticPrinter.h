// Shows diagnostics as text: ml's line, then the statement with a mark under the mistake, any
// advice, and the macros and includes that led there.
#pragma once

#include "Basic/Diagnostics.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

class DiagnosticPrinter final : public DiagnosticConsumer {
public:
  explicit DiagnosticPrinter(llvm::raw_ostream &out) : out(out) {}
  void consume(const Diagnostic &diagnostic) override;

private:
  llvm::raw_ostream &out;
};

/// The first line, which is all that ml prints.
void printHeading(llvm::raw_ostream &out, const Diagnostic &diagnostic);

} // namespace omasm
