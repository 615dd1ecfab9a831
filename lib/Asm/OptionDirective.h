// OPTION.
#pragma once

#include "Lower/Core.h"

namespace omasm {

void applyOptions(Core &core, Cursor tokens);

/// What OPTION M510 and /Zm do.
void setMasm51(Context &context, bool isOn);

} // namespace omasm
