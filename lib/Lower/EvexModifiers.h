// What AVX-512 writes in braces: masks, zeroing, rounding and broadcasts.
#pragma once

#include "Lex/Token.h"
#include "X86/Instruction.h"

namespace omasm {

/// Takes what follows an opening brace, through the closing one. `operand` is the latest, if any.
void parseEvexModifier(Cursor &tokens, x86::Instruction &instruction, x86::Operand *operand);

} // namespace omasm
