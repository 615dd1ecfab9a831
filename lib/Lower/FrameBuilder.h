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

  /// From the frame pointer to the lowest argument on the stack.
  unsigned argumentsOffset(bool isFar) const { return wordSize * (isFar ? 3 : 2); }

private:
  unsigned wordSize;
  CodeSink &sink;
};

} // namespace omasm
