#include "Lex/Numbers.h"

#include "llvm/ADT/StringExtras.h"

#include <charconv>

namespace omasm {
std::optional<llvm::APInt> parseBits(StringRef digits, unsigned radix, unsigned size) {
  llvm::APInt bits;
  digits = digits.drop_front(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  if (digits.size() > size_t{8} * size || digits.getAsInteger(radix, bits) ||
      bits.getActiveBits() > 8 * size)
    return std::nullopt;
  return bits.zextOrTrunc(8 * size);
}

std::optional<llvm::APInt> integerBits(const Token &token, unsigned size) {
  if (token.is(TokenKind::Integer)) {
    if (!llvm::isUIntN(8 * size, token.value))
      return std::nullopt;
    return llvm::APInt(8 * size, token.value);
  }
  StringRef digits = token.text();
  unsigned radix = takeRadixSuffix(digits, token.value);
  return parseBits(digits, radix, size);
}

StringRef stringContents(const Token &token, SmallVectorImpl<char> &storage) {
  char quote = token.text().front();
  StringRef text = token.text().drop_front().drop_back();
  if (!text.contains(quote))
    return text;
  for (size_t at = 0; at < text.size(); at += 1 + (text[at] == quote))
    storage.push_back(text[at]);
  return {storage.data(), storage.size()};
}

SmallString<24> formatNumber(int64_t value, unsigned radix) {
  std::array<char, 66> digits;
  char *end = std::to_chars(digits.begin(), digits.end(), value, static_cast<int>(radix)).ptr;
  std::transform(digits.begin(), end, digits.begin(), llvm::toUpper);
  return StringRef(digits.data(), end - digits.data());
}

} // namespace omasm
