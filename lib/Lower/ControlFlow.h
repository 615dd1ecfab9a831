// The blocks of .IF, .WHILE and .REPEAT.
#pragma once

#include "Lower/Conditions.h"

namespace omasm {

class ControlFlow {
public:
  ControlFlow(Context &context, Evaluator &evaluator, Emitter &emitter,
              DeferredStatements &deferred, Instructions &instructions)
      : context(context), evaluator(evaluator), emitter(emitter), instructions(instructions),
        conditions(evaluator, emitter, deferred, instructions) {}

  void assemble(Keyword directive, Cursor tokens);
  /// Fails if a block is open.
  void expectClosed();

  /// How many blocks are open.
  size_t depth() const { return blocks.size(); }
  /// Whether the innermost block is a .REPEAT whose test a .CONTINUE jumps to.
  bool isInContinuedRepeat() const {
    return !blocks.empty() && blocks.back().opening == Keyword::DotRepeat && blocks.back().next;
  }
  /// Notes that the innermost .IF, with the .ELSE before it, stands for an .ELSEIF. The program has
  /// no .ENDIF for it.
  void markAsElseIf() { blocks.back().isElseIf = true; }
  bool isInElseIf() const { return !blocks.empty() && blocks.back().isElseIf; }

private:
  struct Block {
    Keyword opening;
    Label *top = nullptr;  // of a loop
    Label *next = nullptr; // the next arm of a .IF, or the test of a loop
    Label *exit = nullptr;
    CapturedTokens condition; // of a .WHILE
    SmallVector<Label *, 0> sharingExit;
    bool isElseIf = false;
  };

  void openWhile(Cursor tokens);
  void nextArm(Keyword directive, Cursor tokens);
  void close(Keyword directive, Cursor tokens);
  void leaveRound(Keyword directive, Cursor tokens);
  Block &innermost(Keyword opening);
  /// Makes the label if it does not exist yet.
  Label &ensure(Label *&label);
  void place(Label *label);

  Context &context;
  Evaluator &evaluator;
  Emitter &emitter;
  Instructions &instructions;
  Conditions conditions;
  std::vector<Block> blocks;
  /// The labels at the end of the block that the previous directive closed.
  SmallVector<Label *> closed;
};

} // namespace omasm
