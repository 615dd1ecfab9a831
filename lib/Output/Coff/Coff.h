// Writes a module as a COFF object file.
#pragma once

#include "Code/Module.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

void writeCoff(Module &module, llvm::raw_ostream &out);

} // namespace omasm
