// The errors that ml holds back until it has read the whole source.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm {

/// Whether ml reports this error in an instruction or data only after it has read the whole source.
bool belongsToSecondPass(const Message &message);

} // namespace omasm
