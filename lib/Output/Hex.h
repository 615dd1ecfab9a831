// The numbers of a listing, of which there are too many to send through a stream.
#pragma once

#include "Basic/LLVM.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

/// Appends the lowest `digits` hexadecimal digits of a number.
inline void appendDigits(SmallVectorImpl<char> &text, uint64_t number, size_t digits) {
  text.resize_for_overwrite(text.size() + digits);
  for (char *digit = text.end(); digits-- != 0; number /= 16)
    *--digit = llvm::hexdigit(number % 16);
}

} // namespace omasm
