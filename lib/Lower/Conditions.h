// Turns the condition of a .IF, .WHILE or .UNTIL into compares and jumps.
#pragma once

#include "Lower/Instructions.h"

namespace omasm {

class Conditions {
public:
  Conditions(Evaluator &evaluator, Emitter &emitter, DeferredStatements &deferred,
             Instructions &instructions)
      : evaluator(evaluator), emitter(emitter), deferred(deferred), instructions(instructions) {}

  /// Jumps to `target` if the condition, which is all of `tokens`, comes out as `when`.
  void jumpIf(bool when, Cursor tokens, const Label &target);
  /// Counts ECX down, and jumps to `target` until it is zero or the condition holds.
  void loopUntil(Cursor tokens, const Label &target);
  /// Fails unless the comparisons, && and ||, and the parentheses make a condition.
  static void checkForm(Cursor tokens);
  /// Whether the condition is a constant other than zero. As in ml, a ! makes no difference.
  bool isNonzeroConstant(Cursor tokens);

  /// The labels that have been placed for jumps within conditions. The caller clears it.
  SmallVector<Label *> placed;

private:
  using Tokens = ArrayRef<Token>; // a token follows the last

  /// The jumps that are taken when a test holds and when it does not. None for never.
  struct Outcome {
    Mnemonic ifTrue;
    Mnemonic ifFalse;
  };

  void jumpIf(bool when, Tokens tokens, const Label &target);
  bool jumpIfJoined(char mark, bool when, Tokens tokens, const Label &target);
  Outcome test(Evaluation &evaluation, Cursor tokens);
  Outcome testAlone(const Value &value);
  bool isSigned(const Value &value) const;

  Evaluator &evaluator;
  Emitter &emitter;
  DeferredStatements &deferred;
  Instructions &instructions;
  PlainText &text = instructions.monitor.text;
  /// ml has OR, which in 64-bit code would clear the top of a register.
  const Mnemonic zeroTest = evaluator.context.wordSize() == 8 ? Mnemonic::Test : Mnemonic::Or;
  unsigned depth = 0;
};

} // namespace omasm
