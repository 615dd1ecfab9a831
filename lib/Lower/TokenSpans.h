// Cuts a statement's tokens into the parts that are read on their own: arguments, and the tests of
// a condition. Such a span has no End of its own, but a token always follows it.
#pragma once

#include "Lex/Token.h"

namespace omasm {

using TokenSpan = ArrayRef<Token>;

inline StringRef textOf(TokenSpan tokens) {
  assert(!tokens.empty());
  const char *start = tokens.front().start;
  return {start, static_cast<size_t>(tokens.back().text().end() - start)};
}

inline TokenSpan restOf(Cursor tokens) {
  const Token *first = tokens.position();
  tokens.skipToEnd();
  return {first, tokens.position()};
}

/// The index of the first token outside parentheses for which `stops` holds, or the size.
template <class Test> size_t findOutsideParentheses(TokenSpan tokens, Test stops) {
  int open = 0;
  for (auto [index, token] : llvm::enumerate(tokens)) {
    open += token.is('(') - token.is(')');
    if (open == 0 && stops(&token))
      return index;
  }
  return tokens.size();
}

/// The index of the parenthesis that closes the one with which `tokens` begins, or the size.
inline size_t findClosing(TokenSpan tokens) {
  assert(tokens.front().is('('));
  return findOutsideParentheses(tokens, [](const Token *) { return true; });
}

/// Whether `&&` or `||` begins at a token.
inline bool isJoin(const Token &token) {
  return (token.is('&') || token.is('|')) && (&token)[1].is(token.kind);
}

/// The index of the first doubled `mark` outside parentheses, or the size.
inline size_t findJoin(TokenSpan tokens, char mark) {
  return findOutsideParentheses(tokens,
                                [=](const Token *at) { return at->is(mark) && isJoin(*at); });
}

/// The parts between the commas that stand outside parentheses and angle brackets.
SmallVector<TokenSpan, 8> splitAtCommas(TokenSpan tokens);

/// A copy that a Cursor can walk.
TokenList withEnd(TokenSpan tokens);

} // namespace omasm
