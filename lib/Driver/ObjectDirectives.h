// What objects and libraries ask of the linker.
#pragma once

#include "Basic/LLVM.h"

#include <string>
#include <vector>

namespace omasm {

/// The words in the .drectve section of an object, or in those of a library's members.
std::vector<std::string> readDirectives(StringRef path);

} // namespace omasm
