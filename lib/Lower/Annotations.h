// What a listing needs to know of an instruction, beyond its bytes.
#pragma once

#include "Code/Chunk.h"
#include "Expr/Value.h"
#include "X86/Instruction.h"

namespace omasm {

/// Marks the prefixes, the displacement and the immediate of the instruction with which `chunk`
/// ends.
void annotateFields(Chunk &chunk, const x86::Encoding &encoding, const x86::EncodingLayout &layout);

/// The text of an instruction that a directive has generated.
void describeInstruction(x86::Mnemonic mnemonic, ArrayRef<Value> operands, llvm::raw_ostream &out);

} // namespace omasm
