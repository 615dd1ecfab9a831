// As in ml, a real is rounded to the nearest, and only one of ten bytes may be denormal.
#include "Lex/Reals.h"

#include "Lex/Characters.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/Support/Error.h"

#include <charconv>
#include <cmath>

namespace omasm {

/// Without what ml passes over at the end: an exponent that has no digits, or a suffix as in 1.5f.
static StringRef numberIn(StringRef text) {
  const size_t mantissa = std::min(text.find_first_not_of("0123456789."), text.size());
  StringRef rest = text.drop_front(mantissa);
  if (!rest.consume_front_insensitive("e"))
    return text.take_front(mantissa);
  if (rest.starts_with("+") || rest.starts_with("-"))
    rest = rest.drop_front();
  const size_t digits = rest.take_while(isDigit).size();
  return digits ? text.drop_back(rest.size() - digits) : text.take_front(mantissa);
}

/// These sizes fill large tables, and from_chars is many times as fast as APFloat.
template <class Float, class Bits> static std::optional<llvm::APInt> nativeBits(StringRef number) {
  Float value = 0;
  const std::errc error = std::from_chars(number.begin(), number.end(), value).ec;
  if (error != std::errc() || std::fpclassify(value) == FP_SUBNORMAL)
    return std::nullopt;
  return llvm::APInt(8 * sizeof value, llvm::bit_cast<Bits>(value));
}

/// Nearly every real of ten bytes is 64 bits of digits times a power of ten whose fives fit in 63
/// bits. Then one exact product or quotient, rounded once, gives what APFloat's reader would,
/// without its long arithmetic.
static std::optional<llvm::APFloat> readShortExtended(StringRef number) {
  using llvm::APFloat;
  constexpr int mostFives = 27;
  const StringRef mantissa = number.take_until([](char c) { return c == 'e' || c == 'E'; });
  const auto [whole, fraction] = mantissa.split('.');
  StringRef exponent = number.substr(mantissa.size() + 1);
  exponent.consume_front("+");
  uint64_t digits = 0;
  int16_t written = 0;
  if (StringRef((whole + fraction).str()).getAsInteger(10, digits) || digits == 0)
    return std::nullopt;
  if (!exponent.empty() && exponent.getAsInteger(10, written))
    return std::nullopt;
  int scale = written - static_cast<int>(fraction.size());
  if (std::abs(scale) > mostFives)
    return std::nullopt;

  uint64_t fives = 1;
  for (int count = 0; count < std::abs(scale); ++count)
    fives *= 5;
  llvm::APInt exact(128, digits);
  if (scale >= 0) {
    exact *= fives;
  } else { // 65 bits of the quotient or more, and one that tells whether anything is left
    const int shift = static_cast<int>(exact.countl_zero());
    uint64_t remainder = 0;
    llvm::APInt::udivrem(exact.shl(shift), fives, exact, remainder);
    exact <<= 1;
    exact.setBitVal(0, remainder != 0);
    scale -= shift + 1;
  }
  APFloat value(APFloat::x87DoubleExtended());
  value.convertFromAPInt(exact, /*IsSigned=*/false, APFloat::rmNearestTiesToEven);
  return scalbn(value, scale, APFloat::rmNearestTiesToEven);
}

static std::optional<llvm::APInt> extendedBits(StringRef number) {
  using llvm::APFloat;
  constexpr size_t longest = 1000; // the conversion takes the square of the length
  if (number.size() > longest)
    return std::nullopt;
  if (const std::optional<APFloat> quick = readShortExtended(number))
    return quick->bitcastToAPInt();
  APFloat value(APFloat::x87DoubleExtended());
  const APFloat::opStatus status =
      llvm::cantFail(value.convertFromString(number, APFloat::rmNearestTiesToEven));
  if (value.isInfinity() || (value.isZero() && status != APFloat::opOK))
    return std::nullopt;
  return value.bitcastToAPInt();
}

std::optional<llvm::APInt> decimalRealBits(StringRef text, unsigned size) {
  switch (size) {
  case 4:
    return nativeBits<float, uint32_t>(numberIn(text));
  case 8:
    return nativeBits<double, uint64_t>(numberIn(text));
  case 10:
    return extendedBits(numberIn(text));
  default:
    return std::nullopt;
  }
}

} // namespace omasm
