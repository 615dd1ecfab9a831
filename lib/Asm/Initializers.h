// Turns the operands of a data directive, and the initializers of structures, into bytes.
#pragma once

#include "Code/Chunk.h"
#include "Expr/Evaluation.h"

namespace omasm {

/// Serves one statement.
class Initializers {
public:
  Initializers(Evaluation &evaluation, Chunk &out)
      : context(evaluation.evaluator.context), evaluation(evaluation), out(&out) {}

  /// Emits items of `type` for as long as commas separate them.
  Extent list(const Type &type, Cursor &tokens);

  /// In the definition of a field, even a number may stand in angle brackets.
  bool isFieldDefault = false;

  // What the items were like:
  bool hasValue = false;   // one is not `?`
  bool hasNonzero = false; // one may be other than zero
  bool hasDup = false;
  bool hasString = false;
  bool hasUncertainCount = false;

private:
  Extent item(const Type &type, Cursor &tokens);
  Extent computedItem(const Type &type, Cursor &tokens);
  Extent duplicate(const Type &type, const Value &count, Cursor &tokens);
  uint32_t string(const Token &token);
  void scalar(const Type &type, const Value &value);
  void record(const Type &type, Cursor &tokens);
  void leaveUnwritten(const Type &type);
  void padTo(uint32_t end);
  void structure(const Type &type, Cursor &tokens);
  void fieldDefault(const Field &field);
  void fieldOverride(const Field &field, Cursor &tokens);
  void inherit(uint32_t size);
  std::optional<uint64_t> inheritedBits(uint32_t size) const;

  Context &context;
  Evaluation &evaluation;
  Chunk *out;
  /// While a field is overridden: its default, and where in `out` it starts.
  const Chunk *inherited = nullptr;
  uint32_t inheritedStart = 0;
  std::optional<uint32_t> runEnd; // where in `out` the latest string or DUP ends
  bool overridesField = false;
  bool isInDup = false;
  unsigned depth = 0;
};

} // namespace omasm
