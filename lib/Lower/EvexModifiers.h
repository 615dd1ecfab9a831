// What AVX-512 writes in braces: masks, zeroing, rounding and broadcasts.
#pragma once

#include "Lex/Token.h"
#include "X86/Instruction.h"

namespace omasm {

/// Takes the braces, if there are any, that follow the operand at `index`. A mask and then {z} go
/// with the first operand, rounding with the last, and {1toN} with memory.
void parseEvexModifiers(Cursor &tokens, x86::Instruction &instruction, unsigned index);

} // namespace omasm
