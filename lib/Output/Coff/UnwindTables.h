// The tables that 64-bit Windows unwinds the stack with.
#pragma once

#include "Code/Module.h"

namespace omasm {

/// Turns a module's unwind frames into .pdata and .xdata sections.
void addUnwindTables(Module &module);

} // namespace omasm
