#include "Objects/ResultWidth.h"

#include "Objects/DirectiveTable.h"

namespace omasm {

static bool isComparison(const Token &token) {
  return token.is('=') || token.is('!') || token.is('<') || token.is('>');
}

/// The tokens from `start` on, in the direction of `step`, that make up one side of a comparison.
static size_t sideLength(TokenSpan line, ptrdiff_t start, int step) {
  size_t length = 0;
  int open = 0;
  for (ptrdiff_t at = start; at >= 0 && at < std::ssize(line); at += step, ++length) {
    const Token &token = line[at];
    open += step * (token.is('(') - token.is(')'));
    const bool isDirective = within(token.keyword, Keyword::DotIf, Keyword::DotContinue);
    if (open < 0 || (open == 0 && (token.is('&') || token.is('|') || isDirective)))
      break;
  }
  return length;
}

static TokenSpan otherSide(TokenSpan line, TokenSpan form) {
  const TokenSpan after(form.end(), line.end());
  if (const TokenSpan rest = after.drop_while(isComparison); rest.size() != after.size())
    return rest.take_front(sideLength(rest, 0, 1));
  TokenSpan before(line.begin(), form.begin());
  while (!before.empty() && isComparison(before.back()))
    before = before.drop_back();
  if (before.end() == form.begin())
    return {};
  return before.take_back(sideLength(before, std::ssize(before) - 1, -1));
}

/// Null if it has none, or if it has a mistake, which its line will report.
const Type *ResultWidth::typeOf(TokenSpan operand) const {
  if (operand.empty())
    return nullptr;
  if (const BuiltInDirective *form = scanner.formOf(operand.front()))
    return context.types.ofSize(form->holder(context.wordSize()).size());
  LineBuffer text(textOf(operand));
  LineBuffer buffer;
  TokenList tokens;
  try {
    expander.tokenize(text.line(), tokens, buffer, Expander::Mode::TextMacrosOnly);
    Cursor cursor(tokens.data());
    const Value value = Evaluation(evaluator, ForwardReferences::Allowed).parse(cursor);
    if (value.isRegister)
      return value.base.isGeneral() ? context.types.ofSize(value.base.size()) : nullptr;
    return value.isMemory() || value.isCodeLabel() ? evaluator.operators.typeOf(value) : nullptr;
  } catch (const Error &) {
    return nullptr;
  }
}

const Type *ResultWidth::parameterFor(TokenSpan line, TokenSpan form) const {
  const auto parts = splitAtCommas(line.drop_front());
  const Signature *signature = signatureToCall(typeOf(parts.front()));
  for (size_t index = 1; signature && index < parts.size(); ++index)
    if (parts[index].begin() == form.begin() && index <= signature->fixedCount())
      return signature->parameters[index - 1].type;
  return nullptr;
}

bool ResultWidth::isDword(TokenSpan line, TokenSpan form) const {
  const Token &first = line.front();
  const Type *beside = nullptr;
  if (first.is(Keyword::Invoke)) {
    beside = parameterFor(line, form);
  } else if (first.is(TokenKind::Name) && first.name->mnemonic) {
    const auto operands = splitAtCommas(line.drop_front());
    const auto isForm = [&](TokenSpan operand) { return operand.begin() == form.begin(); };
    if (operands.size() > 1 && llvm::any_of(operands, isForm))
      beside = typeOf(operands[isForm(operands.front()) ? 1 : 0]);
  } else {
    beside = typeOf(otherSide(line, form));
  }
  return beside && beside->size == 4 && !beside->isCode();
}

} // namespace omasm
