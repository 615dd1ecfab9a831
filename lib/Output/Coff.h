// Writes a module as a COFF object file.
#pragma once

#include "Code/Module.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

/// Takes the sections' contents out of `module`, so that memory holds them only once. The same
/// module always gives the same bytes.
void writeCoff(Module &module, llvm::raw_ostream &out);

} // namespace omasm
