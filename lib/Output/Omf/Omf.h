// Writes a module as an OMF object, for the linkers of DOS, OS/2 and 16-bit Windows.
#pragma once

#include "Code/Module.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

void writeOmf(Module &module, llvm::raw_ostream &out);

} // namespace omasm
