// ml checks the form of a statement before it evaluates the operands, so a fault in the form
// decides the error. omasm does both in one go, and comes here only when a statement has failed.
#pragma once

#include "Lex/Token.h"

namespace omasm {

/// Whether a token can open an operand, and cannot continue one.
bool opensOperand(const Token &token);

/// Whether a token ends an item of data.
inline bool endsItem(const Token &token) {
  return token.is(',') || token.is(TokenKind::End) || token.is(')') || token.is('>') ||
         token.is('}');
}

/// Counts the operands that commas separate. Fails if one is blank, or holds a word that no
/// expression can.
size_t countOperands(Cursor tokens);

/// Fails if the operands have ended at a parenthesis or a bracket that nothing opened.
void expectNoClosing(Cursor tokens);

/// Fails for a token that stands where an operand must.
[[noreturn]] void rejectOperand(Cursor tokens, bool followsOperator);

} // namespace omasm
