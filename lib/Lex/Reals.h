// Decimal reals as floating-point numbers.
#pragma once

#include "Basic/LLVM.h"

#include "llvm/ADT/APInt.h"

#include <optional>

namespace omasm {

/// A float of 4, 8 or 10 bytes; nothing if it does not fit, or for another size.
std::optional<llvm::APInt> decimalRealBits(StringRef text, unsigned size);

} // namespace omasm
