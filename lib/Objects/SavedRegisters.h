// Keeps scratch registers on the stack while the calls of `$` forms run.
#pragma once

#include "Lower/Stack.h"

namespace omasm {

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
      if (wanted.contains(scratch))
        stack.popWord(scratch);
      else
        stack.drop(stack.wordSize);
    }
  }

private:
  Stack &stack;
  SmallVector<std::pair<Register, CallArgument>, 3> slots;
};

} // namespace omasm
