#include "Lower/CallArgument.h"

#include "Lower/Messages.h"

namespace omasm {

uint32_t CallArgument::stackSize(unsigned wordSize) const {
  const Value &value = operand.value;
  if (isAddress || operand.isOffset || value.isImmediate() || (value.type && value.type->isCode()))
    return wordSize;
  return llvm::alignTo(value.size() + low.size(), wordSize);
}

bool parseLiteral(Cursor &tokens, CallArgument &argument) {
  Cursor rest = tokens;
  const bool isSigned = rest->is('-') || rest->is('+');
  if (isSigned)
    rest.take();
  const Token &literal = rest.take();
  if (!literal.is(TokenKind::Real) && (isSigned || !literal.is(TokenKind::String)))
    return false;
  if (!rest.atEnd() && !rest->is(',') && !rest->is(')'))
    return false;
  argument.isLiteral = true;
  argument.operand.source = TokenSpan(tokens.position(), rest.position());
  tokens = rest;
  return true;
}

void parseCallArgument(Evaluation &evaluation, Cursor &tokens, CallArgument &argument) {
  argument.isAddress = tokens.accept(Keyword::Addr);
  const Token *first = tokens.position();
  evaluation.parse(tokens, argument.operand.value);
  if (argument.operand.value.isRegister && tokens.accept(':')) {
    tokens.expect(':');
    if (!tokens->reg())
      tokens.reject();
    argument.low = tokens.take().reg();
  }
  argument.operand.source = TokenSpan(first, tokens.position());
}

const Signature &signatureOfCallee(const Operators &operators, const Value &callee,
                                   StringRef text) {
  const Signature *signature = signatureToCall(operators.typeOf(callee));
  if (!signature)
    failAt(text, msg::needsPrototype);
  return *signature;
}

} // namespace omasm
