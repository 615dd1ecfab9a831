// Turns the values of expressions into what the encoder and the linker take.
#pragma once

#include "Code/Module.h"
#include "Expr/Value.h"
#include "Model/Context.h"
#include "X86/Instruction.h"

namespace omasm {

void convertOperand(const Context &context, const Value &value, x86::Mnemonic mnemonic, Mode mode,
                    x86::Operand &operand);

/// The relocation that puts a value's address into a field of `size` bytes.
RelocationKind relocationFor(const Value &value, unsigned size, Machine machine);

} // namespace omasm
