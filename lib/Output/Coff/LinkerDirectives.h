// The options that an object file passes to the linker, in its .drectve section.
#pragma once

#include "Code/Module.h"

namespace omasm {

/// Throws Error for a name that the linker would not read back as one name.
std::string linkerDirectives(const Module &module);

/// Appends them to the source's own .drectve section, since lld-link reads only one. Gives false if
/// there is none.
bool joinOwnDirectives(Module &module, StringRef directives);

} // namespace omasm
