// Turns the values of expressions into what the encoder and the linker take.
#pragma once

#include "Code/Module.h"
#include "Expr/Value.h"
#include "Model/Context.h"
#include "X86/Instruction.h"

namespace omasm {

void convertOperand(const Context &context, const Value &value, x86::Mnemonic mnemonic, Mode mode,
                    x86::Operand &operand);

/// The frame that the linker counts an operand's address from.
FrameId frameFor(const Context &context, const Value &value, x86::Mnemonic mnemonic);

/// The relocation that puts a value's address into a field of `size` bytes.
RelocationKind relocationFor(const Value &value, unsigned size, Machine machine);
/// The same where the code may be 16-bit, or its format segmented.
RelocationKind relocationFor(const Context &context, const Value &value, unsigned size);

/// Where expressions have 16 bits, gives the numbers of an instruction their narrowest values.
/// Tells whether that has changed any.
bool cutToWords(ArrayRef<Value> values, x86::Instruction &instruction);

} // namespace omasm
