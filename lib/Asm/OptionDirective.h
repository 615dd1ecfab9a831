// OPTION.
#pragma once

#include "Expr/TypeParser.h"
#include "Lower/Frames.h"

namespace omasm {

void applyOptions(Context &context, TypeParser &typeParser, Frames &frames, Cursor tokens);

/// What OPTION M510 and /Zm do.
void setMasm51(Context &context, bool isOn);

} // namespace omasm
