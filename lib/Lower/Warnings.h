// ml's warnings about code that is valid but suspect.
#pragma once

#include "Lower/Procedure.h"
#include "Model/Context.h"
#include "X86/Mnemonic.h"

namespace omasm {

/// For an instruction whose operand with the index `operand` lies in a read-only segment.
void warnIfStore(Context &context, x86::Mnemonic mnemonic, unsigned operand);

/// Names each parameter and LOCAL that no expression has used.
void warnOfUnusedNames(Context &context, const Procedure &procedure);

} // namespace omasm
