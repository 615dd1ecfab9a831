// Checks an instruction against what the processor directives have enabled.
#pragma once

#include "X86/Shape.h"

namespace omasm::x86 {

/// Throws Error if `processor` lacks the mnemonic.
void checkProcessor(Mnemonic mnemonic, Processor processor);
/// The same, and if it lacks one of the registers.
void checkProcessor(const Shape &shape, Processor processor);
/// Fails if an instruction's bytes show what its operands may not: FS, GS, or 32 bits of anything.
void checkPrefixesBefore386(ArrayRef<uint8_t> code);
/// Whether a WAIT must be put before it, since the 8087 does not hold the processor up itself.
bool needsWaitOn8087(Mnemonic mnemonic);

} // namespace omasm::x86
