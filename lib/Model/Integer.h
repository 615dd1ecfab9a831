// A number as ml keeps it: 64 bits of two's complement, and a sign of its own. So NOT 0 equals -1
// but is greater than zero, and -1 / 2 is a zero that is less than zero.
#pragma once

#include <cstdint>

namespace omasm {

struct Integer {
  uint64_t bits = 0;
  bool isNegative = false;

  static constexpr Integer of(int64_t value) { return {static_cast<uint64_t>(value), value < 0}; }
  constexpr bool operator==(const Integer &) const = default;
  constexpr int64_t value() const { return static_cast<int64_t>(bits); }
  constexpr uint64_t magnitude() const { return isNegative ? -bits : bits; }
  constexpr Integer operator-() const { return {-bits, !isNegative}; }
};

} // namespace omasm
