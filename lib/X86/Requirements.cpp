#include "X86/Requirements.h"

#include "X86/Messages.h"

#include "llvm/ADT/STLExtras.h"

namespace omasm::x86 {
namespace {

bool meets(Processor processor, Requirement requirement) {
  switch (requirement) {
  case Requirement::I186:
    return processor.level >= 1;
  case Requirement::I286:
    return processor.level >= 2;
  case Requirement::I386:
    return processor.has32Bits();
  case Requirement::Privileged:
    return processor.privileged;
  case Requirement::I486:
    return processor.level >= 4;
  case Requirement::I586:
    return processor.level >= 5;
  case Requirement::I686:
    return processor.level >= 6;
  case Requirement::I686Privileged:
    return processor.level >= 6 && processor.privileged;
  case Requirement::F287:
    return processor.coprocessor >= 2;
  case Requirement::F387:
    return processor.coprocessor >= 3;
  case Requirement::Mmx:
    return processor.mmx || processor.k3d || processor.xmm;
  case Requirement::K3d:
    return processor.k3d || processor.xmm;
  case Requirement::Xmm:
    return processor.xmm;
  case Requirement::Any:
    break;
  }
  return true;
}

Requirement requirementOf(const OperandShape &operand) {
  if (operand.kind == RegisterClass::Xmm)
    return Requirement::Xmm;
  if (operand.kind == RegisterClass::Control && operand.number == 4)
    return Requirement::I586;
  if (operand.kind == RegisterClass::Test && operand.number < 6)
    return Requirement::I486;
  const bool isOf386 =
      operand.kind == RegisterClass::Dword ||
      (operand.kind == RegisterClass::Segment && operand.number > reg::ds.number) ||
      (operand.kind >= RegisterClass::Control && operand.kind <= RegisterClass::Test);
  return isOf386 ? Requirement::I386 : Requirement::Any;
}

/// The 8086 pushes no number, multiplies only the accumulator, and shifts only by 1 or by CL.
void checkFormOf8086(const Shape &shape) {
  static constexpr std::array shifts{"rcl", "rcr", "rol", "ror", "sal", "sar", "shl", "shr"};
  const OperandShape &count = shape.slots[1];
  const bool isPush = shape.mnemonic == Mnemonic::Push || shape.mnemonic == Mnemonic::Pushw;
  if (isPush && shape.slots[0].isImmediate())
    fail(msg::immediateFirst);
  if (shape.mnemonic == Mnemonic::Imul && shape.count > 1)
    fail(msg::notOnProcessor);
  if (llvm::is_contained(shifts, spelling(shape.mnemonic)) && count.isImmediate() &&
      count.number != 1)
    fail(msg::wrongOperands);
}

} // namespace

void checkProcessor(Mnemonic mnemonic, Processor processor) {
  if (!meets(processor, entryOf(mnemonic).requirement))
    fail(msg::notOnProcessor);
}

void checkProcessor(const Shape &shape, Processor processor) {
  checkProcessor(shape.mnemonic, processor);
  for (const OperandShape &operand : shape.operands())
    if (!meets(processor, requirementOf(operand)))
      fail(msg::notOnProcessor);
  if (processor.level == 0)
    checkFormOf8086(shape);
  if (processor.has32Bits())
    return;
  const OperandShape &last = shape.slots[shape.count ? shape.count - 1 : 0];
  const bool isStack = shape.mnemonic == Mnemonic::Push || shape.mnemonic == Mnemonic::Pop;
  if ((isStack && last.size == 4) || (last.isImmediate() && shape.slots[0].size == 4) ||
      (shape.mnemonic == Mnemonic::Imul && shape.count == 2 && !last.isImmediate()))
    fail(msg::notOnProcessor);
}

void checkPrefixesBefore386(ArrayRef<uint8_t> code) {
  static constexpr uint8_t older[] = {0x26, 0x2E, 0x36, 0x3E, 0x9B, 0xF0, 0xF2, 0xF3};
  constexpr uint8_t fs = 0x64, addressSize = 0x67; // with GS and the operand size between them
  code = code.drop_while([](uint8_t byte) { return llvm::is_contained(older, byte); });
  if (!code.empty() && code.front() >= fs && code.front() <= addressSize)
    fail(msg::notOnProcessor);
}

bool needsWaitOn8087(Mnemonic mnemonic) {
  const StringRef name = spelling(mnemonic);
  if (!name.starts_with("f") || name == "fwait" || formsOf(mnemonic).front().waits)
    return false;
  return name == "fnop" || !name.starts_with("fn");
}

} // namespace omasm::x86
