// Defines and runs macros and repeat blocks.
#pragma once

#include "Macro/Conditionals.h"

#include <deque>

namespace omasm {

class StatementLoop {
public:
  virtual ~StatementLoop() = default;

  /// Assembles the lines of the current reader, until it ends or is finished.
  virtual void assembleLines() = 0;
};

class Macros final : public MacroCaller {
public:
  Macros(Context &context, Input &input, Memo &memo, Expander &expander, Conditionals &conditionals,
         StatementLoop &loop)
      : context(context), input(input), memo(memo), expander(expander), conditionals(conditionals),
        loop(loop) {}

  void define(const Token &name, Line parameterList);
  void purge(Line names);
  void call(const Macro &macro, Line &text, LineBuffer &result) override;
  /// Carries out REPEAT, WHILE, FOR or FORC.
  void repeat(Keyword directive, Line operand);
  void exit(Line value);
  void jump(Line label);
  bool isExpanding() const { return innermost; }
  /// Whether the innermost conditional block was opened by the innermost expansion.
  bool ownsConditional() const;

private:
  class Expansion;

  void repeatFor(Line operand, bool byCharacter, Body &body);

  Context &context;
  Input &input;
  Memo &memo;
  Expander &expander;
  Conditionals &conditionals;
  StatementLoop &loop;
  std::deque<Body> bodies; // a macro may be redefined while it runs, so none is freed
  Expansion *innermost = nullptr;
  unsigned localsMade = 0;
  unsigned callDepth = 0;
};

} // namespace omasm
