// Chooses the form for a shape.
#pragma once

#include "X86/Shape.h"

namespace omasm::x86 {

/// Throws Error if no form fits, or if `processor` lacks it.
const Form &selectForm(Shape shape, Mode mode, Processor processor);

/// Whether some form fits, even if others fit as well.
bool anyFormFits(const Shape &shape, Mode mode);

/// Whether it has the shape's encoding, masking, rounding and broadcast, whatever its operands.
bool hasModifiersOf(const Shape &shape, const Signature &signature);

bool fits(const Pattern &pattern, const OperandShape &operand, Mode mode);

} // namespace omasm::x86
