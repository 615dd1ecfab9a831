// Keeps scratch registers on the stack while the calls of `$` forms run.
#pragma once

#include "Lower/Stack.h"

namespace omasm {

/// The registers that hold reals in 64-bit code. A form keeps their low 16 bytes.
inline SmallVector<Register, 16> realRegisters(const Stack &stack) {
  constexpr uint8_t count = 16;
  SmallVector<Register, 16> all;
  for (uint8_t number = 0; stack.wordSize == 8 && number < count; ++number)
    all.push_back({RegisterClass::Xmm, number});
  return all;
}

inline bool isWideVector(const Token &token) {
  const Register named = token.reg();
  return named.isVector() && (named.size() > xmmSlotSize || named.number >= 16);
}

inline RegisterSet changedByCalls(const Stack &stack) {
  return RegisterSet(stack.scratch) | RegisterSet(realRegisters(stack));
}

class SavedRegisters {
public:
  /// Pushes the scratch registers in the set.
  SavedRegisters(Stack &stack, RegisterSet wanted) : stack(stack) {
    for (const Register scratch : stack.scratch) {
      if (!wanted.contains(scratch))
        continue;
      stack.pushWord(scratch);
      slots.emplace_back(scratch, stack.slotAt(0, stack.wordSize));
    }
    if (wanted.empty())
      return;
    for (const Register vector : realRegisters(stack)) {
      if (!wanted.contains(vector))
        continue;
      stack.push({vector, xmmSlotSize}, wanted);
      slots.emplace_back(vector, stack.slotAt(0, xmmSlotSize));
    }
  }

  /// Gives the registers in the set their values again, and keeps the copies.
  void reload(RegisterSet wanted) const {
    for (const auto &[scratch, slot] : slots)
      if (wanted.contains(scratch))
        stack.load(scratch, slot);
  }
  /// The same, but removes the copies, which are on top of the stack.
  void pop(RegisterSet wanted) const {
    for (const auto &[scratch, slot] : llvm::reverse(slots)) {
      if (wanted.contains(scratch) && scratch.isGeneral()) {
        stack.popWord(scratch);
        continue;
      }
      if (wanted.contains(scratch))
        stack.load(scratch, slot);
      stack.drop(scratch.size());
    }
  }

private:
  Stack &stack;
  SmallVector<std::pair<Register, CallArgument>, 3> slots;
};

} // namespace omasm
