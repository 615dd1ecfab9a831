// What a listing needs to know of an instruction, beyond its bytes.
#pragma once

#include "Code/Chunk.h"
#include "Expr/Value.h"
#include "X86/Instruction.h"

namespace omasm {

/// Marks the prefixes, the displacement and the immediate of the instruction with which `chunk`
/// ends.
void annotateFields(Chunk &chunk, const x86::Encoding &encoding, const x86::EncodingLayout &layout);

} // namespace omasm
