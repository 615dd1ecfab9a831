// The grammar of expressions, by precedence climbing.
#include "Expr/Evaluation.h"

#include "Expr/Arithmetic.h"
#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Expr/Records.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

static bool endsOperand(const Token &token) {
  return token.is(TokenKind::End) || token.is(',') || token.is(')') || token.is(']');
}

/// Whether the tokens are a name, perhaps with fields, and an index that no field follows.
static bool isIndexedName(Cursor tokens) {
  do {
    if (!tokens->isFreeName() && !tokens->is(TokenKind::Bound))
      return false;
    tokens.take();
  } while (tokens.accept('.'));
  if (!tokens->is('[') && !tokens->is('('))
    return false;
  while (!tokens.atEnd() && !tokens->is(']') && !tokens->is(')'))
    tokens.take();
  return !tokens.peek().is('.');
}

void Evaluation::expectNoOperand(Cursor tokens) {
  const Token &next = *tokens;
  if (next.is(TokenKind::Invalid))
    tokens.reject();
  if (opensOperand(next))
    failAt(next.text(), msg::missingOperator);
  if (next.is('%'))
    throw Error{msg::expressionSyntax, {}, next.text(), "the operator for a remainder is MOD"};
}

void Evaluation::parseWhole(Cursor &tokens, Value &value) {
  if (context.settings.computesInWords()) [[unlikely]]
    parseInWords(tokens, value);
  else
    parseAbove(Level::Any, tokens, value);
  // The type of a bare number or OFFSET is no size of the memory there.
  if (value.isIndirect && !value.hasRegisters() && !value.isOverridden &&
      value.typing != Value::Typing::Cast && value.typing != Value::Typing::Label)
    value.setType(nullptr, Value::Typing::None);
  if (value.hasAssumedFrame && value.isMemory()) [[unlikely]]
    value.dropAssumedFrame();
}

/// The operator at `tokens`, after the operand `left`. Its level is Any if there is none.
inline Evaluation::Infix Evaluation::infixAt(Cursor tokens, const Value &left) const {
  static constexpr Infix words[] = {
      {Level::Product, Operator::Mod},
      {Level::Product, Operator::Shl},
      {Level::Product, Operator::Shr},
      {Level::And, Operator::And},
      {Level::Or, Operator::Or},
      {Level::Or, Operator::Xor},
      {/* NOT */},
      {Level::Relation, Operator::Eq},
      {Level::Relation, Operator::Ne},
      {Level::Relation, Operator::Lt},
      {Level::Relation, Operator::Le},
      {Level::Relation, Operator::Gt},
      {Level::Relation, Operator::Ge},
      {Level::Cast},
      {Level::Cast},
  };
  const Token &token = *tokens;
  switch (static_cast<char>(token.kind)) {
  case '+':
  case '-':
    return {Level::Sum, token.is('+') ? Operator::Add : Operator::Subtract};
  case '*':
  case '/':
    return {Level::Product, token.is('*') ? Operator::Multiply : Operator::Divide};
  case '[':
  case '(': {
    // After a bare number, MASM 5.1 adds loosely, so that -4[ebp] leaves the register be.
    const bool isLoose = context.settings.masm51 && left.isNumber() && !left.isBracketed &&
                         left.typing <= Value::Typing::TypeName;
    return {isLoose ? Level::Sum : Level::Selection};
  }
  case '.':
    return {Level::Selection};
  case ':':
    return {tokens.peek().is(':') ? Level::Any : Level::Cast};
  default:
    if (within(token.keyword, Keyword::Mod, Keyword::Bcst))
      return words[token.keyword - Keyword::Mod];
    return {};
  }
}

void Evaluation::parseAbove(Level level, Cursor &tokens, Value &value) {
  parseOperand(tokens, value);
  for (;;) {
    const Token &token = *tokens;
    const Infix infix = infixAt(tokens, value);
    if (infix.level <= level)
      return;
    if (token.is('.')) {
      tokens.take();
      parseMember(tokens, value);
      continue;
    }
    Nesting nesting(depth);
    Value right;
    if (!token.is('[') && !token.is('('))
      tokens.take();
    if (infix.level == Level::Selection)
      parseOperand(tokens, right);
    else
      parseAbove(infix.level == Level::Cast ? Level::Sign : infix.level, tokens, right);
    if (value.isTypeName() && token.is('[') && !value.type->isAggregate() && !right.isNumber() &&
        !context.settings.masm51)
      throw Error{msg::expressionSyntax, {}, token.text(), "PTR must follow the type"};
    if (infix.level != Level::Cast) {
      note(operators.binary(infix.op, value, right));
      continue;
    }
    if (token.is(':') && right.isCodeLabel() && mayYetBeDefined(*right.label))
      note(Certainty::Unknown); // the override would then make it far
    if (token.is(':'))
      operators.override(value, right);
    else
      operators.cast(value, right);
    right.isBroadcast |= token.is(Keyword::Bcst);
    value = right;
  }
}

void Evaluation::parseOperand(Cursor &tokens, Value &value) {
  const Token &token = *tokens;
  switch (static_cast<char>(token.kind)) {
  case static_cast<char>(TokenKind::Integer):
    value.setInteger({tokens.take().value});
    return;
  case static_cast<char>(TokenKind::Name):
    if (token.name->reg)
      return parseRegister(tokens, value);
    if (token.keyword != Keyword::None)
      return parseKeyword(tokens, value);
    if (token.isClassicMnemonic())
      tokens.reject();
    [[fallthrough]];
  case static_cast<char>(TokenKind::Bound):
    tokens.take();
    readSymbol(token.meaning(), token, value);
    if (value.isTypeName() && value.type->isRecord() && (tokens->is('<') || tokens->is('{')))
      value = parseRecord(*value.type, tokens);
    return;
  case static_cast<char>(TokenKind::String):
    value = readString(tokens.take());
    return;
  case static_cast<char>(TokenKind::WideInteger):
    failAt(token.text(), msg::constantTooLarge);
  case static_cast<char>(TokenKind::Real):
    failAt(token.text(), msg::realNotAllowed);
  case '(':
  case '[':
    return parseGroup(tokens, value);
  case '+':
  case '-':
    tokens.take();
    // To ml64, a sign is part of the digits after it, and so binds more tightly than an index.
    if (operators.isMl64() && tokens->is(TokenKind::Integer))
      parseOperand(tokens, value);
    else
      parseUnaryOperand(Level::Sign, tokens, value);
    operators.applySign(/*isMinus=*/token.is('-'), value);
    return;
  default:
    rejectOperand(tokens, /*followsOperator=*/depth != 0);
  }
}

void Evaluation::parseUnaryOperand(Level level, Cursor &tokens, Value &value) {
  if (endsOperand(*tokens))
    failAt(tokens->text(), msg::missingUnaryOperand);
  Nesting nesting(depth);
  parseAbove(level, tokens, value);
}

void Evaluation::parseGroup(Cursor &tokens, Value &value) {
  Nesting nesting(depth);
  bool isBracket = tokens.take().is('[');
  llvm::SaveAndRestore brackets(inBrackets, inBrackets || isBracket);
  parseAbove(Level::Any, tokens, value);
  if (!tokens.accept(isBracket ? ']' : ')')) {
    if (tokens->is(TokenKind::Invalid))
      tokens.reject();
    failAt(tokens->text(),
           endsOperand(*tokens) ? msg::missingRightParenthesis : msg::missingOperator);
  }
  if (isBracket && value.isRegister)
    fail(msg::unfitForAddress);
  if (isBracket)
    operators.closeBracket(value);
  else if (!operators.isMl64())
    value.isIndirect = false;
}

void Evaluation::parseRegister(Cursor &tokens, Value &value) {
  const Token &token = tokens.take();
  Register reg = token.name->reg;
  if (reg.isGeneral()) {
    if (context.environment().assumptions.forbidden[reg.number] & Assumptions::bytesOf(reg))
      failAt(token.text(), msg::assumedError);
  } else if (reg.kind == RegisterClass::Float && tokens->is('(')) {
    parseGroup(tokens, value);
    int64_t number = Operators::number(value);
    if (number < 0 || number > 7)
      failAt(token.text(), msg::invalidFloatRegister);
    reg.number = number;
    value = {};
  }
  if (inBrackets && reg.isVector())
    value.index = reg;
  else
    value.base = reg;
  value.isRegister = !inBrackets || !(reg.isVector() || (reg.isGeneral() && reg.size() > 1));
}

void Evaluation::parseKeyword(Cursor &tokens, Value &value) {
  const Token &token = *tokens;
  Keyword word = token.keyword;
  if (!isTypeName(word) && word != Keyword::Proc && word != Keyword::Not &&
      !within(word, Keyword::Low, Keyword::Forward)) {
    if (!token.name->isContextual)
      rejectOperand(tokens, /*followsOperator=*/depth != 0);
    tokens.take();
    return readSymbol(nullptr, token, value);
  }
  tokens.take();
  switch (word) {
  case Keyword::Not:
    parseUnaryOperand(Level::Not, tokens, value);
    return operators.complement(value);
  case Keyword::Short:
    parseUnaryOperand(Level::Any, tokens, value);
    value.isShort = true;
    return;
  case Keyword::OpAttr:
  case Keyword::DotType:
    value = parseAttributes(tokens);
    value.number &= word == Keyword::DotType ? 0xFF : 0xFFFF;
    return;
  case Keyword::Mask:
  case Keyword::Width:
    value = parseRecordMeasure(word, tokens);
    return;
  case Keyword::This: {
    Value type;
    parseUnaryOperand(Level::Cast, tokens, type);
    value = evaluator.locator.here();
    operators.cast(type, value);
    value.typing = Value::Typing::Label;
    return;
  }
  case Keyword::Here:
    value = evaluator.locator.here();
    return;
  case Keyword::Flat:
    value.isFlat = true;
    context.segmentation.namesFlat = true;
    return;
  case Keyword::Anonymous:
  case Keyword::Backward:
  case Keyword::Forward:
    return readSymbol(evaluator.anonymous.find(word, context.arena), token, value);
  default:
    break;
  }
  if (word < Keyword::Low) {
    if (word == Keyword::Proc)
      word = hasFarCode(context.settings.model) ? Keyword::Far : Keyword::Near;
    value = operators.typeValue(context.builtinType(word));
    return;
  }
  // A register here is the operand itself, even within brackets.
  llvm::SaveAndRestore brackets(inBrackets, inBrackets && word < Keyword::Type);
  if (word > Keyword::Type && isIndexedName(tokens)) { // the index is added to the size
    parseOperand(tokens, value);
    while (tokens.accept('.'))
      parseMember(tokens, value);
  } else {
    parseUnaryOperand(word > Keyword::Type ? Level::Cast : Level::Sign, tokens, value);
  }
  note(operators.unary(word, value));
}

/// Whether it names a number of more than 32 bits, which ml cannot read.
static bool isWideNumber(const Token &token) {
  if (token.is(TokenKind::Integer))
    return !llvm::isUInt<32>(token.value);
  const auto *constant = dyn_cast_or_null<Constant>(token.meaning());
  return constant && !constant->isVariable && !isNarrow(constant->value);
}

/// OPATTR gives 0 for anything that is wrong, and reports nothing.
Value Evaluation::parseAttributes(Cursor &tokens) {
  Nesting nesting(depth);
  const Cursor start = tokens;
  const llvm::SaveAndRestore onlyAsks(context.segmentation.namesFlat);
  Value value{.isUnknown = true};
  Evaluation inner(*this, ForwardReferences::Allowed);
  try {
    Value operand;
    if (!endsOperand(*tokens)) {
      inner.parseAbove(Level::Any, tokens, operand);
      if (endsOperand(*tokens) || tokens->is(Keyword::Dup) || tokens->is('>') || tokens->is('}'))
        value = operand;
    }
  } catch (const Error &error) {
    if (error.message.isFatal())
      throw;
    context.budget.noteMistake();
  }
  if (allowsForwardReferences())
    note(inner.certainty());
  if (allowsForwardReferences() && value.label && mayYetBeDefined(*value.label))
    note(Certainty::Unknown); // whether it is external
  if (!value.isUnknown && !operators.isMl64() &&
      std::any_of(start.position(), tokens.position(), isWideNumber))
    return {};
  if (!value.isUnknown)
    return Value::of(operators.attributes(value));

  tokens = start;
  for (int open = 0; !tokens.atEnd() && (open > 0 || !endsOperand(*tokens)); tokens.take())
    open += (tokens->is('(') || tokens->is('[')) - (tokens->is(')') || tokens->is(']'));
  return {};
}

} // namespace omasm
