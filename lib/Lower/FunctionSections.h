// /Gy: each procedure has a section of its own, so that the linker can drop or move it.
#pragma once

#include "Code/Emitter.h"
#include "X86/Mnemonic.h"

namespace omasm {

/// Moves a procedure that has just been defined to a new section, which takes the place of the
/// current segment until leaveFunctionSection().
void enterFunctionSection(Context &context, Emitter &emitter, Label &procedure);
/// Does nothing for a procedure that has no section of its own.
void leaveFunctionSection(Context &context, const Label &procedure);

/// Whether control never passes from an instruction to the next.
bool isExit(x86::Mnemonic mnemonic);
/// To be told of each of the source's instructions, so that a procedure that runs on past its end
/// gets a warning.
void noteInstruction(Section &section, x86::Mnemonic mnemonic);

} // namespace omasm
