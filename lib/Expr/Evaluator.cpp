#include "Expr/Evaluator.h"

#include "Expr/Evaluation.h"

namespace omasm {

Value Evaluator::parse(Cursor &tokens) {
  return Evaluation(*this, ForwardReferences::Refused).parse(tokens);
}

void Evaluator::parseOpenEnded(Cursor &tokens, Value &value) {
  Evaluation(*this, ForwardReferences::Refused).parseOpenEnded(tokens, value);
}

void Evaluator::endSource() {
  operators.mayDefineMore = false;
  lastAssumptions = &context.keepEnvironment()->assumptions;
}

} // namespace omasm
