// Debug information in CodeView's C13 form.
#pragma once

#include "Code/Module.h"

namespace omasm {

/// Turns a module's debug data into sections. Even without any, one names the object and omasm.
void addCodeView(Module &module);

} // namespace omasm
