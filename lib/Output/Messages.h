// The diagnostics about the files that an assembly writes.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message cannotWriteFile{1002, "I/O error writing file"};
inline constexpr Message unfitForLinker{1932, "name cannot be passed to the linker"};
inline constexpr Message unfitForMake{1933, "name cannot be written in a dependency file"};
inline constexpr Message tooManyUnwindCodes{1934, "procedure needs more than 255 unwind codes"};

} // namespace omasm::msg
