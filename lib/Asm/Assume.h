// ASSUME, which says what a register holds, or forbids its use.
#pragma once

#include "Code/DeferredStatements.h"
#include "Expr/TypeParser.h"

namespace omasm {

class Assume {
public:
  Assume(Context &context, Evaluator &evaluator, TypeParser &typeParser,
         DeferredStatements &deferred)
      : context(context), evaluator(evaluator), typeParser(typeParser), deferred(deferred) {}

  void apply(Cursor tokens);

private:
  SegmentAssumption parseSegment(Cursor &tokens);
  bool canHoldCode(SegmentAssumption assumption) const;
  void assumeGeneral(Register reg, Cursor &tokens);

  Context &context;
  Evaluator &evaluator;
  TypeParser &typeParser;
  DeferredStatements &deferred;
};

} // namespace omasm
