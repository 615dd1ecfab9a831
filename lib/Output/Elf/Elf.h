// Writes a module as an ELF object file.
#pragma once

#include "Code/Module.h"

namespace llvm {
class raw_pwrite_stream;
} // namespace llvm

namespace omasm {

void writeElf(Module &module, llvm::raw_pwrite_stream &out);

} // namespace omasm
