#include "Macro/Predicates.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"

namespace omasm {

bool Predicates::holds(Predicate predicate, Line &operand) {
  using enum Predicate;
  if (predicate <= Zero && operand.empty())
    return predicate == Zero;
  if (predicate <= Undefined) {
    const Line whole = operand;
    operand = {};
    if (predicate <= Zero)
      return isTrue(expander.evaluate(whole)) == (predicate == Nonzero);
    return isDefined(whole) == (predicate == Defined);
  }
  if (predicate >= FirstPass) {
    if (predicate == SecondPass && !context.settings.if2)
      fail(msg::secondPass);
    return predicate == FirstPass || *context.settings.if2;
  }

  LineBuffer left;
  expander.takeTextItem(operand, left);
  if (predicate <= NotBlank)
    return skipBlanks(left.line()).empty() == (predicate == Blank);
  Expander::expectComma(operand);
  LineBuffer right;
  expander.takeTextItem(operand, right);
  bool ignoresCase = predicate == IdenticalIgnoringCase || predicate == DifferentIgnoringCase;
  bool same =
      ignoresCase ? left.line().equals_insensitive(right.line()) : left.line() == right.line();
  return same == (predicate <= IdenticalIgnoringCase);
}

bool Predicates::isDefined(Line operand) {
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
