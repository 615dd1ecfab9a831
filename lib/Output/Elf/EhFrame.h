// The tables by which exceptions, debuggers and profilers unwind the stack on x64 Linux.
#pragma once

#include "Code/Module.h"

namespace llvm {
class MCContext;
} // namespace llvm

namespace omasm {

/// Turns the module's unwind frames into an .eh_frame section.
void addEhFrame(Module &module, llvm::MCContext &context);

} // namespace omasm
