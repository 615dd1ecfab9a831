// Gathers what the options ask a module to tell debuggers, once the layout is settled.
#pragma once

#include "Code/Module.h"
#include "Model/Context.h"

namespace omasm {

DebugData buildDebugData(Context &context, ArrayRef<Module::Section> sections);

} // namespace omasm
