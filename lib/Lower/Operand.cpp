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

void DirectiveCode::emit(Mnemonic mnemonic, ArrayRef<Operand> operands) {
  SmallVector<Value, 2> values;
  for (const Operand &operand : operands) {
    assert(!operand.isPending && "a directive waits as a whole");
    values.push_back(operand.applyTo(operand.value, evaluator));
  }
  instructions.emit(mnemonic, values);
}

} // namespace omasm
