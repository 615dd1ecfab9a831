// The records of .FPO, by which debuggers walk past procedures that have no frame pointer.
#pragma once

#include "Code/Module.h"
#include "Model/Outline.h"

namespace omasm {

void addFrameData(const Outline &outline, Module &module);

} // namespace omasm
