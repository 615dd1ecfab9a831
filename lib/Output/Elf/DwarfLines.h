// DWARF's table from addresses to the lines of the source.
#pragma once

#include "Code/Module.h"

namespace llvm {
class MCContext;
} // namespace llvm

namespace omasm {

inline constexpr uint16_t dwarfVersion = 4;

/// Adds .debug_line, and gives its index.
uint32_t addDwarfLines(Module &module, llvm::MCContext &context);

} // namespace omasm
