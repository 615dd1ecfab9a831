// Pushes and loads arguments so that each has the value that it had when its statement began.
//
// It borrows only a register that no waiting argument reads, and it counts what it has pushed, so
// that it can correct an address from the stack pointer: after one push, [esp+4] is [esp+8].
#pragma once

#include "Lower/CallArgument.h"

namespace omasm {

/// Stores all of a general register, or `size` bytes of a vector.
void storeRegister(CodeSink &sink, const Operand &memory, Register source, uint32_t size);
void copyMemory(CodeSink &sink, const Operand &to, const Operand &from, uint32_t size,
                Register spare);

class Stack {
public:
  static constexpr uint32_t pageSize = 4096;

  Stack(Context &context, CodeSink &sink);

  /// Pushes an argument in the size of its type. The registers in `live` keep their values.
  void push(const CallArgument &argument, RegisterSet live);
  /// Puts an argument in a register that is large enough, and changes no other.
  void load(Register target, const CallArgument &argument);
  /// Puts an argument at `offset` from the stack pointer, in whole words. For 64-bit code.
  void store(int64_t offset, const CallArgument &argument, RegisterSet live);
  /// Has an argument go by `anchor`, which holds what the stack pointer does now.
  void rebase(CallArgument &argument, Register anchor) const;
  /// A scratch register that is not live, if there is one.
  Register findFree(RegisterSet live) const;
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
  /// The code is that of a Thunk, and `depth` counts from above its return address.
  bool isInRoutine = false;

private:
  void loadQword(Register target, const CallArgument &argument);
  void loadVector(Register target, const CallArgument &argument);
  void withRegister(const CallArgument &argument, RegisterSet live,
                    llvm::function_ref<void(Register)> use);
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
