// What objects and libraries ask of the linker.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Machine.h"

#include <string>
#include <vector>

namespace omasm {

/// The words in the .drectve sections of an object, or in those of a library's members.
std::vector<std::string> readDirectives(StringRef path);

/// A source may have a .drectve section of its own beside the assembler's, and lld-link reads only
/// the last. This gives the bytes of an object that holds the others, or nothing if there are none.
std::string objectOfEarlierDirectives(StringRef path, Machine machine);

} // namespace omasm
