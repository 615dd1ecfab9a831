#include "Macro/Tests.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"

namespace omasm {

bool Tests::holds(Test test, Line &operand) {
  using enum Test;
  if (test <= Zero && operand.empty())
    return test == Zero;
  if (test <= Zero)
    return (expander.evaluate(std::exchange(operand, {})) != 0) == (test == Nonzero);
  if (test <= Undefined)
    return isDefined(std::exchange(operand, {})) == (test == Defined);
  if (test >= FirstPass) {
    if (test == SecondPass && !context.settings.if2)
      fail(msg::secondPass);
    return test == FirstPass || *context.settings.if2;
  }

  LineBuffer left;
  expander.takeTextItem(operand, left);
  if (test <= NotBlank)
    return skipBlanks(left.line()).empty() == (test == Blank);
  Expander::expectComma(operand);
  LineBuffer right;
  expander.takeTextItem(operand, right);
  bool ignoresCase = test == IdenticalIgnoringCase || test == DifferentIgnoringCase;
  bool same =
      ignoresCase ? left.line().equals_insensitive(right.line()) : left.line() == right.line();
  return same == (test <= IdenticalIgnoringCase);
}

bool Tests::isDefined(Line operand) {
  TokenList tokens;
  context.lexer(operand).finish(tokens);
  Cursor cursor(tokens.data());
  bool defined = host.isDefined(cursor);
  while (!cursor.atEnd() && !cursor->is(',')) // ml heeds only the name that opens the operand
    cursor.take();
  cursor.expectEnd();
  return defined;
}

} // namespace omasm
