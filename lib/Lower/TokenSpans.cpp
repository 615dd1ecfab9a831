#include "Lower/TokenSpans.h"

namespace omasm {

SmallVector<TokenSpan, 8> splitAtCommas(TokenSpan tokens) {
  SmallVector<TokenSpan, 8> parts;
  const Token *start = tokens.begin();
  int open = 0;
  for (const Token &token : tokens) {
    open += (token.is('(') || token.is('<')) - (token.is(')') || token.is('>'));
    if (open <= 0 && token.is(',')) {
      parts.emplace_back(start, &token);
      start = &token + 1;
    }
  }
  parts.emplace_back(start, tokens.end());
  return parts;
}

TokenList withEnd(TokenSpan tokens) {
  TokenList copy(tokens.begin(), tokens.end() + 1);
  copy.back().kind = TokenKind::End;
  copy.back().keyword = Keyword::None;
  return copy;
}

} // namespace omasm
