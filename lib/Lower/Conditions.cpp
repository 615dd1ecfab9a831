#include "Lower/Conditions.h"

#include "Basic/Nesting.h"
#include "Expr/Messages.h"
#include "Lower/Messages.h"
#include "Lower/TokenSpans.h"

namespace omasm {
namespace {

std::optional<Operator> takeRelation(Cursor &tokens) {
  const Token &first = *tokens;
  if (!first.is('<') && !first.is('>') &&
      !((first.is('=') || first.is('!')) && tokens.peek().is('=')))
    return std::nullopt;
  tokens.take();
  bool orEqual = tokens.accept('=');
  return first.is('=')   ? Operator::Eq
         : first.is('!') ? Operator::Ne
         : first.is('<') ? (orEqual ? Operator::Le : Operator::Lt)
                         : (orEqual ? Operator::Ge : Operator::Gt);
}

} // namespace

/// Operands and operators must alternate, and each test has at most one comparison or `&`, whose
/// right side stays within the parentheses that hold its left.
void Conditions::checkForm(Cursor tokens) {
  int open = 0;
  int relationDepth = -1; // of the comparison in the current test, once that has one
  bool hasOperand = false;
  while (!tokens.atEnd()) {
    const Token &token = *tokens;
    bool fits = hasOperand;
    if (isJoin(token)) {
      tokens = Cursor(&token + 2);
      relationDepth = -1;
      hasOperand = false;
    } else if (takeRelation(tokens) || tokens.accept('&')) {
      fits &= relationDepth < 0;
      relationDepth = open;
      hasOperand = false;
    } else if (token.is('=')) {
      throw Error{msg::syntaxError, "=", token.text(),
                  "the comparisons are ==, !=, <=, >=, < and >"};
    } else if (token.is('|') || token.is(',')) {
      tokens.reject();
    } else if (tokens.accept(')')) {
      fits &= open > 0;
      --open;
    } else {
      tokens.take();
      fits = open >= relationDepth && !(token.is('!') && hasOperand);
      open += token.is('(');
      hasOperand |= !token.is('(') && !token.is('!');
    }
    if (!fits)
      failAt(token.text(), msg::controlFlowSyntax);
  }
  if (open || !hasOperand)
    failAt(tokens->text(), msg::controlFlowSyntax);
}

void Conditions::jumpIf(bool when, Cursor tokens, const Label &target) {
  if (tokens.atEnd()) { // true in ml, so that a bare .ELSEIF acts as .ELSE
    if (when)
      instructions.jump(Mnemonic::Jmp, target);
    return;
  }
  checkForm(tokens);
  const Token *first = tokens.position();
  tokens.skipToEnd();
  jumpIf(when, Tokens(first, tokens.position()), target);
}

void Conditions::jumpIf(bool when, Tokens tokens, const Label &target) {
  if (tokens.empty())
    fail(msg::controlFlowSyntax);
  Nesting nesting(depth);
  if (jumpIfJoined('|', when, tokens, target) || jumpIfJoined('&', when, tokens, target))
    return;
  if (tokens.front().is('!')) {
    // In ml, a ! before the left side of a comparison or a bit test has no effect.
    bool compares = findOutsideParentheses(tokens, [](const Token *at) {
                      return at->is('<') || at->is('>') || at->is('=') || at->is('&');
                    }) != tokens.size();
    return jumpIf(when == compares, tokens.drop_front(), target);
  }
  if (tokens.front().is('(') && findClosing(tokens) == tokens.size() - 1)
    return jumpIf(when, tokens.drop_front().drop_back(), target);

  // Each test can wait for a definition on its own.
  const TokenList own = withEnd(tokens);
  const PlainText::Slot slot = text.reserve();
  deferred.attempt(
      Cursor(own.data()), [this, when, slot, &target](Evaluation &evaluation, Cursor operands) {
        const PlainText::Lowering lowering(text, slot);
        Outcome outcome = test(evaluation, operands);
        if (Mnemonic jump = when ? outcome.ifTrue : outcome.ifFalse; jump != Mnemonic::None)
          instructions.jump(jump, target);
      });
}

/// Handles a condition whose parts are joined by a doubled `mark`, or gives false.
bool Conditions::jumpIfJoined(char mark, bool when, Tokens tokens, const Label &target) {
  size_t split = findJoin(tokens, mark);
  if (split == tokens.size())
    return false;
  // One true part decides an OR, one false part an AND.
  bool deciding = mark == '|';
  Label *past = deciding == when ? nullptr : &instructions.newLabel();
  for (; split + 1 < tokens.size(); split = findJoin(tokens, mark)) {
    jumpIf(deciding, tokens.take_front(split), past ? *past : target);
    tokens = tokens.drop_front(split + 2);
  }
  jumpIf(when, tokens, target);
  if (past) {
    instructions.place(*past);
    placed.push_back(past);
  }
  return true;
}

bool Conditions::isSigned(const Value &value) const {
  const Type *type = evaluator.operators.typeOf(value);
  return type && type->isSigned && !value.isTypeName();
}

Conditions::Outcome Conditions::testAlone(const Value &value) {
  using enum Mnemonic;
  if (value.isImmediate() && !value.isUnknown)
    return value.number || value.label ? Outcome{Jmp, None} : Outcome{None, Jmp};
  bool isPlainRegister = value.isRegister && !value.type;
  instructions.emit(isPlainRegister ? zeroTest : Cmp,
                    {value, isPlainRegister ? value : Value::of(0)});
  return {Jne, Je};
}

/// Emits what sets the flags for one test.
Conditions::Outcome Conditions::test(Evaluation &evaluation, Cursor tokens) {
  using enum Mnemonic;
  static constexpr Outcome flags[] = {{Jb, Jae}, {Jo, Jno}, {Jp, Jnp}, {Js, Jns}, {Je, Jne}};
  static constexpr Outcome relations[][6] = {
      {{Je, Jne}, {Jne, Je}, {Jb, Jae}, {Jbe, Ja}, {Ja, Jbe}, {Jae, Jb}},
      {{Je, Jne}, {Jne, Je}, {Jl, Jge}, {Jle, Jg}, {Jg, Jle}, {Jge, Jl}},
  };
  auto expectEnd = [&] {
    if (!tokens.atEnd())
      failAt(tokens->text(), msg::controlFlowSyntax);
  };
  if (Keyword flag = tokens->keyword; within(flag, Keyword::Carry, Keyword::Zero)) {
    tokens.take();
    expectEnd();
    return flags[flag - Keyword::Carry];
  }

  Value left = evaluation.parse(tokens);
  if (tokens.atEnd())
    return testAlone(left);
  std::optional<Operator> relation = takeRelation(tokens);
  if (!relation && !tokens.accept('&'))
    expectEnd();
  Value right = evaluation.parse(tokens);
  expectEnd();
  // The processor would widen four bytes by their sign, and so compare with another number.
  if (left.size() == 8 && !left.isImmediate() && right.isImmediate() && right.isNumber() &&
      !llvm::isInt<32>(right.number) && evaluator.context.wordSize() == 8)
    fail(msg::constantTooLarge);
  if (!relation) {
    instructions.emit(Test, {left, right});
    return {Jne, Je};
  }
  // ml uses OR only for a zero that it knows when it reads the line.
  bool comparesWithZero = *relation <= Operator::Ne && left.isRegister && !left.type &&
                          right.isImmediate() && right.isNumber() && !right.number &&
                          !right.isUnknown && !emitter.isRedoing();
  instructions.emit(comparesWithZero ? zeroTest : Cmp, {left, comparesWithZero ? left : right});
  return relations[isSigned(left) || isSigned(right)]
                  [static_cast<int>(*relation) - static_cast<int>(Operator::Eq)];
}

void Conditions::loopUntil(Cursor tokens, const Label &target) {
  if (tokens.atEnd())
    return instructions.jump(Mnemonic::Loop, target);
  bool isNegated = false;
  TokenList own;
  for (; !tokens.atEnd(); tokens.take()) {
    bool joins = tokens->is('|') || (tokens->is('&') && tokens.peek().is('&'));
    if (joins || within(tokens->keyword, Keyword::Carry, Keyword::Zero))
      fail(msg::complexUntilCxz);
    bool negates = tokens->is('!') && !tokens.peek().is('=');
    if (negates || tokens->is('&')) // ml repeats while the bits are set
      isNegated = !isNegated;
    if (!negates)
      own.push_back(*tokens);
  }
  if (own.size() > 1 && own.front().is('(') && own.back().is(')')) {
    own.erase(own.begin());
    own.pop_back();
  }
  own.push_back(*tokens);
  const PlainText::Slot slot = text.reserve();
  deferred.attempt(Cursor(own.data()), [this, isNegated, slot, &target](Evaluation &evaluation,
                                                                        Cursor operands) {
    const PlainText::Lowering lowering(text, slot);
    Outcome outcome = test(evaluation, operands);
    Mnemonic repeats = isNegated ? outcome.ifTrue : outcome.ifFalse;
    if (repeats != Mnemonic::Je && repeats != Mnemonic::Jne)
      fail(msg::complexUntilCxz);
    instructions.jump(repeats == Mnemonic::Je ? Mnemonic::Loope : Mnemonic::Loopne, target);
  });
}

bool Conditions::isNonzeroConstant(Cursor tokens) {
  TokenList operand;
  for (; !tokens.atEnd(); tokens.take()) {
    if (tokens->reg() || tokens->keyword >= Keyword::Carry || tokens->is('=') || tokens->is('<') ||
        tokens->is('>') || tokens->is('&') || tokens->is('|'))
      return false;
    if (!tokens->is('!'))
      operand.push_back(*tokens);
  }
  operand.push_back(*tokens);
  tokens = Cursor(operand.data());
  try {
    Value value = Evaluation(evaluator, ForwardReferences::Allowed).parse(tokens);
    return value.isImmediate() && (value.number || value.label);
  } catch (const Error &) { // the test itself reports it
    return false;
  }
}

} // namespace omasm
