// A memory operand's registers and displacement, checked and put as the processor wants them.
#pragma once

#include "X86/Instruction.h"

namespace omasm::x86 {

struct Address {
  Register base;
  Register index;
  unsigned size; // of the registers, or of a pointer if there are none
  int64_t displacement;

  /// The segment that it lies in, if nothing overrides that.
  Register defaultSegment() const { return reg::addressesStack(base) ? reg::ss : reg::ds; }
};

/// Throws Error if the processor has no such addressing mode.
Address addressOf(const Operand &memory, Mode mode);

} // namespace omasm::x86
