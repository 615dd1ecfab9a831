#include "Expr/Grammar.h"

#include "Expr/Messages.h"

namespace omasm {

static bool isBinaryOperator(const Token &token) {
  return token.is('*') || token.is('/') || token.is(':') || token.is('.') ||
         (within(token.keyword, Keyword::Mod, Keyword::Bcst) && !token.is(Keyword::Not));
}

bool opensOperand(const Token &token) {
  if (token.keyword != Keyword::None)
    return isTypeName(token.keyword) || token.is(Keyword::Not) ||
           within(token.keyword, Keyword::Low, Keyword::Forward);
  return token.isFreeName() || token.reg() ||
         (token.kind >= TokenKind::Bound && token.kind <= TokenKind::String);
}

size_t countOperands(Cursor tokens) {
  if (tokens.atEnd())
    return 0;
  size_t count = 0;
  do {
    ++count;
    tokens.accept(Keyword::Addr);
    if (tokens.atEnd() || tokens->is(','))
      tokens.reject();
    if (tokens.accept('.')) // as in a jump to NASM's .loop
      tokens.take();
    for (int open = 0; !tokens.atEnd() && (open > 0 || !tokens->is(',')); tokens.take()) {
      const Token &token = *tokens;
      open += (token.is('<') || token.is('{')) - (token.is('>') || token.is('}'));
      if (token.is(TokenKind::Name) && !token.isFreeName() && !opensOperand(token) &&
          !isBinaryOperator(token) && !token.is(Keyword::Proc) && !token.is(Keyword::Dup) &&
          !token.is(Keyword::Uninitialized))
        tokens.reject();
    }
  } while (tokens.accept(','));
  return count;
}

void expectNoClosing(Cursor tokens) {
  if (tokens->is(')') || tokens->is(']'))
    failAt(tokens->text(), msg::missingLeftParenthesis);
}

void rejectOperand(Cursor tokens, bool followsOperator) {
  const Token &token = *tokens;
  StringRef text = token.text();
  if (token.is('<') || token.is('{')) {
    tokens.expectWellFormed();
    failAt(text, msg::unexpectedLiteral);
  }
  if (token.is('%') || token.is(Keyword::Uninitialized))
    failAt(text, msg::expressionSyntax);
  bool isMisplaced = isBinaryOperator(token) || token.is(')') || token.is(']');
  bool isLast = tokens.peek().is(TokenKind::End) || tokens.peek().is(',');
  if (isMisplaced || (followsOperator && (tokens.atEnd() || token.is(','))))
    failAt(text, isLast && !followsOperator ? msg::missingUnaryOperand : msg::expressionExpected);
  tokens.reject();
}

} // namespace omasm
