// What /Zd and /Zi tell debuggers in an ELF object.
#pragma once

#include "Code/Module.h"

namespace llvm {
class MCContext;
} // namespace llvm

namespace omasm {

/// Turns the module's debug data into DWARF's sections.
void addDwarf(Module &module, llvm::MCContext &context);

} // namespace omasm
