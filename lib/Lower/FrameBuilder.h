// Emits the prologues and epilogues of thunks, and those of PROC as ml and ml64 make them.
// UnwoundFrame makes those of 64-bit high-level procedures.
//
//   arguments | return address | caller's frame pointer | locals | saved registers
//                              ^ frame pointer                     stack pointer ^
#pragma once

#include "Lower/Operand.h"

namespace omasm {

struct StackFrame {
  bool hasFramePointer = false;
  uint32_t localSize = 0;
  ArrayRef<Register> savedRegisters;
};

class FrameBuilder {
public:
  FrameBuilder(unsigned wordSize, CodeSink &sink) : wordSize(wordSize), sink(sink) {}

  void enter(const StackFrame &frame);
  /// All of the epilogue but its return.
  void leave(const StackFrame &frame);
  /// `mnemonic` is RET or RETF.
  void emitReturn(Mnemonic mnemonic, uint64_t calleePops);

  /// Pushes the flags and every general register, with the XMM ones in 64-bit code, and gives the
  /// bytes that they take.
  unsigned saveAll();
  void restoreAll();

  /// From the frame pointer to the lowest argument on the stack.
  unsigned argumentsOffset(bool isFar) const { return wordSize * (isFar ? 3 : 2); }

private:
  unsigned saveAll64();
  void restoreAll64();

  unsigned wordSize;
  CodeSink &sink;
};

} // namespace omasm
