// ml works with an 80-bit mantissa and overlooks the second bit that it drops, so exactly a half
// and exactly three quarters both round down.
#include "Lex/Reals.h"
#include "Lex/Characters.h"

namespace omasm {
namespace {

__extension__ using Bits = unsigned __int128;

/// mantissa * 2^exponent, with the top bit of the mantissa set.
struct Wide {
  Bits mantissa;
  int64_t exponent;

  static Wide of(Bits mantissa, int64_t exponent = 0) {
    auto high = static_cast<uint64_t>(mantissa >> 64);
    int shift = high ? llvm::countl_zero(high) : 64 + llvm::countl_zero(uint64_t(mantissa));
    return {mantissa << shift, exponent - shift};
  }

  Wide operator*(Wide other) const {
    Bits a = mantissa >> 64, b = uint64_t(mantissa);
    Bits c = other.mantissa >> 64, d = uint64_t(other.mantissa);
    return of(a * c + (a * d >> 64) + (b * c >> 64), exponent + other.exponent + 128);
  }
};

/// Nothing for zero.
std::optional<Wide> parseDecimal(StringRef text) {
  constexpr Bits full = Bits{100'000'000'000} * 1'000'000'000'000; // ml reads 24 digits
  constexpr int64_t farPastAnyReal = 100'000;
  StringRef number = text.take_while([](char c) { return isDigit(c) || c == '.'; });
  StringRef power = text.drop_front(number.size());
  power = power.consume_front_insensitive("e") ? power.ltrim('+').take_until(startsName) : "";
  int64_t tens = 0;
  if (power.size() > power.starts_with("-") && power.getAsInteger(10, tens))
    tens = farPastAnyReal;
  tens = std::clamp(tens, -farPastAnyReal, farPastAnyReal);

  Bits digits = 0;
  bool isFraction = false;
  for (char c : number) {
    if (c == '.') {
      isFraction = true;
    } else if (digits < full) {
      digits = digits * 10 + (c - '0');
      tens -= isFraction;
    } else {
      tens += !isFraction;
    }
  }
  if (!digits)
    return std::nullopt;
  Wide value = Wide::of(digits);
  value.mantissa = value.mantissa >> 64 << 64; // and keeps 64 bits of them
  Wide factor = tens < 0 ? Wide{~Bits{0} / 5 * 4, -131} : Wide::of(10);
  for (int64_t left = std::abs(tens); left; left /= 2, factor = factor * factor)
    if (left % 2)
      value = value * factor;
  return value;
}

} // namespace

std::optional<llvm::APInt> decimalRealBits(StringRef text, unsigned size) {
  if (size != 4 && size != 8 && size != 10)
    return std::nullopt;
  std::optional<Wide> value = parseDecimal(text);
  if (!value)
    return llvm::APInt(8 * size, 0);
  int precision = size == 4 ? 24 : size == 8 ? 53 : 64;
  int64_t bias = size == 4 ? 127 : size == 8 ? 1023 : 16383;
  int64_t exponent = value->exponent + 127 + bias;
  Bits mantissa = ((value->mantissa >> 47) + 1) >> 1; // 80 bits, or 81 after a carry
  int64_t dropped = 80 - precision;
  if (size == 10 && exponent < 1) { // only this size may be denormal
    dropped += 1 - exponent;
    exponent = 0;
  }
  if (dropped > 80)
    return std::nullopt;
  bool roundsUp = (mantissa >> (dropped - 1) & 1) && mantissa << (128 - (dropped - 2));
  mantissa = (mantissa >> dropped) + roundsUp;
  if (mantissa >> precision) {
    mantissa >>= 1;
    ++exponent;
  }
  if (exponent > 2 * bias || (size != 10 && exponent < 1))
    return std::nullopt;
  if (size == 10)
    return llvm::APInt(80, {uint64_t(mantissa), uint64_t(exponent)});
  return llvm::APInt(8 * size, uint64_t(mantissa) + (uint64_t(exponent - 1) << (precision - 1)));
}

} // namespace omasm
