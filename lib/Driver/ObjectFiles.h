// The objects in a file that is given to the linker.
#pragma once

#include "Basic/LLVM.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace omasm {

/// Visits the bytes of each member if the file is a library, and otherwise its own. What cannot be
/// read is left for the linker to report.
void forEachObject(StringRef path, llvm::function_ref<void(StringRef)> visit);

} // namespace omasm
