// The checks of INVOKE for a convention that passes arguments in registers. ml has no such INVOKE,
// so its quirks do not bind this one.
#pragma once

#include "Lower/CallArgument.h"

namespace omasm {

/// The type as which an argument goes to `parameter`, which is null for VARARG. Nothing if it does
/// not fit.
std::optional<ArgumentType> registerArgumentType(const CallArgument &argument,
                                                 const Type *parameter);

} // namespace omasm
