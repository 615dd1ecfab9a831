// INVOKE: pushes arguments as a prototype asks, calls, and cleans up.
#pragma once

#include "Lower/Instructions.h"

namespace omasm {

/// The signature of a procedure, or of the one that a pointer leads to. Fails if it has none.
const Signature &signatureOfCallee(const Operators &operators, const Value &callee, StringRef text);

/// After the register `high`, takes the rest of `high::low` if that follows, and gives `low`.
Register takeLowRegister(const Value &high, Cursor &tokens);

class Invoke {
public:
  Invoke(Context &context, Evaluator &evaluator, DeferredStatements &deferred,
         Instructions &instructions)
      : context(context), evaluator(evaluator), deferred(deferred), instructions(instructions) {}

  void assemble(Cursor tokens);

private:
  struct Argument {
    Value value;
    Register low; // of `high::low`
    bool isAddress = false;
    StringRef text;
  };

  void call(Cursor tokens);
  Argument parseArgument(Cursor &tokens);
  uint32_t push(const Argument &argument, const Type *parameter);
  void pushAddress(Value value);
  void pushNarrow(Value value, uint32_t parameterSize);
  void pushWide(Value memory, uint32_t size);
  void checkIntact(const Value &value) const;
  Value sized(Value memory, uint32_t size, int64_t offset = 0) const;
  [[noreturn]] void mismatch(const Message &message) const;

  Context &context;
  Evaluator &evaluator;
  DeferredStatements &deferred;
  Instructions &instructions;
  // Of the call that is being assembled:
  bool isEaxOverwritten = false;
  size_t argumentNumber = 0;
  StringRef argumentText;
};

} // namespace omasm
