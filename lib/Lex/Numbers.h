// The values of number and string tokens that do not fit in the token itself.
#pragma once

#include "Lex/Token.h"

#include "llvm/ADT/APInt.h"

#include <optional>

namespace omasm {

/// Takes the suffix off a number's text, and gives the radix of the digits that are left.
inline unsigned takeRadixSuffix(StringRef &text, unsigned radix, bool isOld = false) {
  unsigned suffix = 0;
  switch (text.back() | 0x20) {
  case 'h':
    suffix = 16;
    break;
  case 'o':
  case 'q':
    suffix = 8;
    break;
  case 'y':
    suffix = 2;
    break;
  case 't':
    suffix = 10;
    break;
  case 'b': // a digit itself in a large radix, as is the next
    suffix = radix <= 11 || isOld ? 2 : 0;
    break;
  case 'd':
    suffix = radix <= 13 || isOld ? 10 : 0;
    break;
  default:
    break;
  }
  text = text.drop_back(suffix != 0);
  return suffix ? suffix : radix;
}

/// The value of an Integer or WideInteger in `size` bytes; nothing if it needs more.
std::optional<llvm::APInt> integerBits(const Token &token, unsigned size);

/// The value of some digits in `size` bytes; nothing if it needs more.
std::optional<llvm::APInt> parseBits(StringRef digits, unsigned radix, unsigned size);

/// The characters of a String, without its quotes and with doubled ones made single.
StringRef stringContents(const Token &token, SmallVectorImpl<char> &storage);

/// As the % operator writes it.
SmallString<24> formatNumber(int64_t value, unsigned radix);

} // namespace omasm
