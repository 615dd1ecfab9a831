// The records of .FPO, by which debuggers walk past procedures that have no frame pointer.
#pragma once

#include "Code/Module.h"
#include "Model/DebugInfo.h"

namespace omasm {

void addFrameData(const DebugInfo &debugInfo, Module &module);

} // namespace omasm
