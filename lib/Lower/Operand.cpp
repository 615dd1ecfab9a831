#include "Lower/Operand.h"

namespace omasm {

Value Operand::applyTo(Value plain, Evaluator &evaluator) const {
  if (plain.isUnknown)
    return plain;
  plain.number += addend;
  if (isOffset)
    evaluator.operators.unary(Keyword::Offset, plain);
  if (castSize != 0)
    plain.setType(evaluator.context.types.ofSize(castSize), Value::Typing::Cast);
  return plain;
}

void DirectiveCode::emitPending(Mnemonic mnemonic, ArrayRef<Operand> operands) {
  PlainText &text = instructions.monitor.text;
  const PlainText::Slot slot = text.reserve();
  withPendingValues(evaluator, deferred, operands, [=, this, &text](ArrayRef<Value> values) {
    const PlainText::Lowering lowering(text, slot);
    instructions.emit(mnemonic, values);
  });
}

void DirectiveCode::emit(Mnemonic mnemonic, ArrayRef<Operand> operands) {
  SmallVector<Value, 2> values;
  for (const Operand &operand : operands) {
    if (operand.isPending)
      return emitPending(mnemonic, operands);
    values.push_back(operand.applyTo(operand.value, evaluator));
  }
  instructions.emit(mnemonic, values);
}

} // namespace omasm
