// Writes a module as a file that runs without a linker: a DOS .exe or .com, or a flat binary.
#pragma once

#include "Code/Module.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

class Diagnostics;

void writeImage(Module &module, Diagnostics &diagnostics, llvm::raw_ostream &out);

} // namespace omasm
