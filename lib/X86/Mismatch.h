// Says in ml's words why no form fits an instruction.
#pragma once

#include "X86/Shape.h"

namespace omasm::x86 {

/// Throws the Error for a shape that no form fits, or that several do for want of a size.
[[noreturn]] void explainMismatch(const Shape &shape, Mode mode);

/// Throws a syntax error if ml's grammar fixes another number of operands for the mnemonic.
void checkOperandCount(Mnemonic mnemonic, size_t count, Mode mode);

} // namespace omasm::x86
