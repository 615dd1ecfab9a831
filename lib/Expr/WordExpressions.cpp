// Expressions of 16 bits, as MASM 5.1 had for the processors before the 386.
//
// The operators on bits, EQ and NE see only the low word of an operand. Sums and products are kept
// whole, so 64 * 1024 / 16 is right, until they become an operand or an item of data.
#include "Expr/Evaluation.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

constexpr uint64_t wordMask = 0xFFFF;

static Integer lowWord(Integer number) { return {number.bits & wordMask}; }

static bool exceedsWord(const Token &token) {
  constexpr uint32_t longestString = 4; // two characters in quotes
  if (token.is(TokenKind::Integer))
    return token.value > wordMask;
  if (token.is(TokenKind::String))
    return token.length > longestString;
  const auto *constant = dyn_cast_or_null<Constant>(token.meaning());
  return constant && llvm::AbsoluteValue(constant->value) > wordMask + 1;
}

static bool hasWideTerm(Cursor tokens) {
  for (; !tokens.atEnd() && !tokens->is(',') && !tokens->is(Keyword::Dup); tokens.take())
    if (exceedsWord(*tokens))
      return true;
  return false;
}

void Operators::computeInWords(Operator op, Value &left, Value right) const {
  const bool isShift = op == Operator::Shl || op == Operator::Shr;
  if (op <= Operator::Ne || isShift)
    left.setInteger(lowWord(left.integer()));
  if (op <= Operator::Ne)
    right.setInteger(lowWord(right.integer()));
  computeInto(op, left, right);
}

/// An expression with a wider term, which ml refuses or garbles, is computed in full.
void Evaluation::parseInWords(Cursor &tokens, Value &value) {
  if (hasWideTerm(tokens)) {
    const llvm::SaveAndRestore inFull(context.settings.expressionSize, ExpressionSize::Full);
    return parseAbove(Level::Any, tokens, value);
  }
  parseAbove(Level::Any, tokens, value);
  if (value.base.kind == RegisterClass::Word && !value.isRegister && !value.label)
    value.setInteger(Integer::of(static_cast<int16_t>(value.number)));
  if (!value.isNumber() || value.integer().magnitude() <= wordMask)
    return;
  value.overflowsWord = true;
  note(Certainty::Provisional); // as in ml, a later .386 lets it keep its upper bits
}

} // namespace omasm
