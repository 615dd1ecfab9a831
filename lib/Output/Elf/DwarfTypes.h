// The DWARF entries that describe types.
#pragma once

#include "Output/Elf/DwarfUnit.h"

namespace omasm {

/// Describes each type that the unit has referred to, and those that they refer to in turn.
void describeOwedTypes(DwarfUnit &unit, const Members &members);

} // namespace omasm
