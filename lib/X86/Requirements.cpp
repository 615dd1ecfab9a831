#include "X86/Requirements.h"

#include "X86/Messages.h"

namespace omasm::x86 {
namespace {

bool meets(Processor processor, Requirement requirement) {
  switch (requirement) {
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
  return operand.kind == RegisterClass::Test && operand.number < 6 ? Requirement::I486
                                                                   : Requirement::Any;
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
}

} // namespace omasm::x86
