// Writes a module in the object format of its target.
#pragma once

#include "Code/Module.h"

namespace llvm {
class raw_pwrite_stream;
} // namespace llvm

namespace omasm {

class Diagnostics;

/// Takes the sections' contents out of `module`, so that memory holds them only once. The same
/// module always gives the same bytes. ELF goes back to its header, so `out` must be able to seek.
void writeObject(Module &module, Diagnostics &diagnostics, llvm::raw_pwrite_stream &out);

} // namespace omasm
