#include "Lower/FrameBuilder.h"

#include "llvm/ADT/Sequence.h"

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

constexpr uint8_t registers64 = 16;

/// 64-bit code has no PUSHAD, and passes reals in XMM registers, so a callee may change those too.
unsigned FrameBuilder::saveAll64() {
  const Register stackPointer = reg::general(reg::SP, wordSize);
  sink.emit(Pushfq);
  for (uint8_t number = 0; number < registers64; ++number)
    if (number != reg::SP)
      sink.emit(Push, {reg::general(number, wordSize)});
  sink.emit(Sub, {stackPointer, registers64 * xmmSlotSize});
  for (uint8_t number = 0; number < registers64; ++number)
    sink.emit(Movups, {Operand::memory(stackPointer, number * xmmSlotSize, xmmSlotSize),
                       Register{RegisterClass::Xmm, number}});
  return registers64 * (wordSize + xmmSlotSize);
}

void FrameBuilder::restoreAll64() {
  const Register stackPointer = reg::general(reg::SP, wordSize);
  for (uint8_t number = 0; number < registers64; ++number)
    sink.emit(Movups, {Register{RegisterClass::Xmm, number},
                       Operand::memory(stackPointer, number * xmmSlotSize, xmmSlotSize)});
  sink.emit(Add, {stackPointer, registers64 * xmmSlotSize});
  for (const uint8_t number : llvm::reverse(llvm::seq(registers64)))
    if (number != reg::SP)
      sink.emit(Pop, {reg::general(number, wordSize)});
  sink.emit(Popfq);
}

unsigned FrameBuilder::saveAll() {
  if (wordSize == 8)
    return saveAll64();
  constexpr unsigned flagsAndRegisters = 9;
  sink.emit(Pushfd);
  sink.emit(Pushad);
  return flagsAndRegisters * wordSize;
}

void FrameBuilder::restoreAll() {
  if (wordSize == 8)
    return restoreAll64();
  sink.emit(Popad);
  sink.emit(Popfd);
}

} // namespace omasm
