// Tells debuggers which line each piece of code came from.
#pragma once

#include "Output/Coff/DebugSection.h"

namespace omasm {

void addLineTables(const Module &module, DebugSections &sections);

} // namespace omasm
