// The numeric EQU, and `=`.
#pragma once

#include "Code/DeferredStatements.h"
#include "Expr/Evaluator.h"
#include "Lower/Labels.h"
#include "Lower/Procedures.h"
#include "Macro/Memo.h"
#include "Model/Context.h"

namespace omasm {

class Equates {
public:
  Equates(Context &context, Memo &memo, Evaluator &evaluator, DeferredStatements &deferred,
          Labels &labels, Procedures &procedures)
      : context(context), memo(memo), evaluator(evaluator), deferred(deferred), labels(labels),
        procedures(procedures) {}

  /// Gives false if the operand is to be taken as text.
  bool equate(const Token &name, Cursor operand);
  void assign(const Token &name, Cursor operand);
  void assign(const Token &name, Integer number);

private:
  void prepare(Cursor operand);
  bool parseIfNumeric(Cursor operand, Value &value);
  void assign(const Token &name, const Value &value, Cursor operand);
  void fulfil(Label &declared, const Token &name, const Value &value, Cursor operand);
  Symbol &define(const Token &name, const Value &value, Cursor operand);
  Symbol &store(void *storage, Identifier *name, const Value &value);

  Context &context;
  Memo &memo;
  Evaluator &evaluator;
  DeferredStatements &deferred;
  Labels &labels;
  Procedures &procedures;
};

} // namespace omasm
