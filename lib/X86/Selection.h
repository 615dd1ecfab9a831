// Chooses the form for a shape.
#pragma once

#include "X86/Shape.h"

namespace omasm::x86 {

/// Throws Error if no form fits, or if `processor` lacks it.
const Form &selectForm(Shape shape, Machine machine, Processor processor);

/// Whether some form fits, even if others fit as well.
bool anyFormFits(const Shape &shape, Machine machine);

} // namespace omasm::x86
