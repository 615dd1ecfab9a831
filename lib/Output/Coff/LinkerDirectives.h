// The options that an object file passes to the linker, in its .drectve section.
#pragma once

#include "Code/Module.h"

namespace omasm {

/// Throws Error for a name that the linker would not read back as one name.
std::string linkerDirectives(const Module &module);

} // namespace omasm
