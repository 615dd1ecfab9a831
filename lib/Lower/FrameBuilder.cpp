#include "Lower/FrameBuilder.h"

namespace omasm {

using enum Mnemonic;

void FrameBuilder::enter(const StackFrame &frame) {
  assert((frame.hasFramePointer || frame.localSize == 0) && "only LEAVE removes the locals");
  const Register stackPointer = reg::general(reg::SP, wordSize);
  const Register framePointer = reg::general(reg::BP, wordSize);
  if (frame.hasFramePointer) {
    sink.emit(Push, {framePointer});
    sink.emit(Mov, {framePointer, stackPointer});
  }
  if (frame.localSize != 0)
    sink.emit(Add, {stackPointer, -int64_t{frame.localSize}});
  for (const Register saved : frame.savedRegisters)
    sink.emit(Push, {saved});
}

void FrameBuilder::leave(const StackFrame &frame) {
  for (const Register saved : llvm::reverse(frame.savedRegisters))
    sink.emit(Pop, {saved});
  if (frame.hasFramePointer)
    sink.emit(Leave);
}

void FrameBuilder::emitReturn(Mnemonic mnemonic, uint64_t calleePops) {
  if (calleePops == 0)
    sink.emit(mnemonic);
  else
    sink.emit(mnemonic, {static_cast<int64_t>(calleePops)});
}

} // namespace omasm
