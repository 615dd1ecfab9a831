// How wide the result of `$invoke()` and its kin is in 64-bit code.
//
// A procedure does not say what it returns, so its result is as wide as what the line sets beside
// it: an instruction's other operand, the other side of a comparison, or INVOKE's parameter.
#pragma once

#include "Expr/Evaluation.h"
#include "Objects/FormScanner.h"

namespace omasm {

class ResultWidth {
public:
  ResultWidth(Context &context, Evaluator &evaluator, Expander &expander, FormScanner &scanner)
      : context(context), evaluator(evaluator), expander(expander), scanner(scanner) {}

  /// Whether `form`, which is part of `line`, stands beside an integer of four bytes.
  bool isDword(TokenSpan line, TokenSpan form) const;

private:
  const Type *typeOf(TokenSpan operand) const;
  const Type *parameterFor(TokenSpan line, TokenSpan form) const;

  Context &context;
  Evaluator &evaluator;
  Expander &expander;
  FormScanner &scanner;
};

} // namespace omasm
