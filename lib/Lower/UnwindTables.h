// The tables that 64-bit Windows unwinds the stack with.
#pragma once

#include "Lower/Unwind.h"

namespace omasm {

/// Adds .xdata and .pdata, if there is any frame. The layout must be settled.
void writeUnwindTables(Context &context, Emitter &emitter, const std::deque<UnwindFrame> &frames);

} // namespace omasm
