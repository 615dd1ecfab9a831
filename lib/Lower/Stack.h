// Pushes and loads arguments so that each has the value that it had when its statement began.
//
// It borrows only a register that no waiting argument reads, and it counts what it has pushed, so
// that it can correct an address from the stack pointer: after one push, [esp+4] is [esp+8].
#pragma once

#include "Lower/CallArgument.h"

namespace omasm {

class Stack {
public:
  Stack(Context &context, CodeSink &sink);

  /// Pushes an argument in the size of its type. The registers in `live` keep their values.
  void push(const CallArgument &argument, RegisterSet live);
  /// Puts an argument of at most a word in a general register, and changes no other.
  void load(Register target, const CallArgument &argument);
  /// An argument's operand, as it must be written now.
  Operand current(const CallArgument &argument) const;

  void pushWord(const Operand &source);
  void popWord(const Operand &target);
  void reserve(uint64_t bytes);
  /// Removes bytes, and keeps the flags.
  void drop(uint64_t bytes);
  /// A word at `offset` from the stack pointer.
  Operand wordAt(int64_t offset) const { return Operand::memory(pointer, offset, wordSize); }
  /// Stands for the `size` bytes at `offset` from the stack pointer, whatever is pushed later.
  CallArgument slotAt(int64_t offset, unsigned size) const;

  const unsigned wordSize;
  const Register pointer;
  /// The registers that generated code may change. The first holds results.
  const ArrayRef<Register> scratch;
  /// The bytes that have been pushed since the statement began.
  int32_t depth = 0;

private:
  void pushThroughRegister(RegisterSet live, llvm::function_ref<void(Register)> fill);
  void pushMemory(const CallArgument &argument, uint32_t size, RegisterSet live);
  int64_t drift(const CallArgument &argument) const {
    return argument.registers.contains(pointer) ? depth - argument.depth : 0;
  }
  void grow(int64_t bytes) { depth = static_cast<int32_t>(depth + bytes); }

  Context &context;
  CodeSink &sink;
};

} // namespace omasm
