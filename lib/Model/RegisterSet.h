// A set of general and vector registers. The parts of a register count as that register, so a set
// that holds EAX holds AH and RAX too.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Machine.h"

namespace omasm {

class RegisterSet {
public:
  constexpr RegisterSet() = default;
  constexpr RegisterSet(Register reg) : bits(bitOf(reg)) {}
  explicit RegisterSet(ArrayRef<Register> registers) {
    for (const Register reg : registers)
      bits |= bitOf(reg);
  }

  bool empty() const { return bits == 0; }
  bool contains(Register reg) const { return overlaps(reg); }
  bool overlaps(RegisterSet other) const { return (bits & other.bits) != 0; }

  RegisterSet &operator|=(RegisterSet other) {
    bits |= other.bits;
    return *this;
  }
  friend RegisterSet operator|(RegisterSet a, RegisterSet b) { return a |= b; }
  friend RegisterSet operator&(RegisterSet a, RegisterSet b) {
    a.bits &= b.bits;
    return a;
  }

private:
  static constexpr uint64_t bitOf(Register reg) {
    constexpr unsigned firstVector = 32;
    if (reg.isGeneral())
      return uint64_t{1} << reg.number;
    return reg.isVector() ? uint64_t{1} << (firstVector + reg.number) : 0;
  }

  uint64_t bits = 0;
};

} // namespace omasm
