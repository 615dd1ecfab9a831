// The records of .FPO, by which debuggers walk past procedures that have no frame pointer.
#pragma once

#include "Output/Coff/DebugSection.h"

namespace omasm {

void addFrameData(Module &module, DebugSections &sections);

} // namespace omasm
