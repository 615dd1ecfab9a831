// The operators on plain numbers.
#pragma once

#include "Basic/Machine.h"
#include "Model/Integer.h"

#include "llvm/Support/MathExtras.h"

#include <cstdint>

namespace omasm {

enum class Operator : uint8_t {
  Or,
  Xor,
  And,
  Eq,
  Ne,
  Lt,
  Le,
  Gt,
  Ge,
  Add,
  Subtract,
  Multiply,
  Divide,
  Mod,
  Shl,
  Shr,
};

constexpr bool isRelation(Operator op) { return op >= Operator::Eq && op <= Operator::Ge; }

/// Whether the magnitude fits in 32 bits.
constexpr bool isNarrow(int64_t value) {
  constexpr int64_t limit = int64_t{1} << 32;
  return value > -limit && value < limit;
}

/// Where expressions have 16 bits, NOT 80h is 0FF7Fh, and yet it fits a byte.
constexpr int64_t signedInWords(int64_t value) {
  return value >> 8 == 0xFF ? static_cast<int16_t>(value) : value;
}

constexpr bool isAlignment(int64_t value) { return value > 0 && llvm::isPowerOf2_64(value); }

Integer compute(Operator op, Integer left, Integer right, Machine machine);

} // namespace omasm
