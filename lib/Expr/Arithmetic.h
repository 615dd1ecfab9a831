// The operators on plain numbers.
//
// ml 6.14 computes with a 32-bit magnitude and a sign, so -1 and 0FFFFFFFFh are equal but lie on
// different sides of zero. Wide numbers, and all those of 64-bit code, are two's complement.
#pragma once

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

constexpr int64_t narrowLimit = int64_t{1} << 32;
constexpr bool isNarrow(int64_t value) { return value > -narrowLimit && value < narrowLimit; }

constexpr bool isAlignment(int64_t value) { return value > 0 && llvm::isPowerOf2_64(value); }

int64_t compute(Operator op, int64_t left, int64_t right, bool isWide);

} // namespace omasm
