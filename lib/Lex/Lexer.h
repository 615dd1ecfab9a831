// Cuts a line into tokens. It never fails: what makes no sense becomes an Invalid token, since the
// line may yet turn out to be plain text.
#pragma once

#include "Lex/Line.h"
#include "Lex/Token.h"

namespace omasm {

/// What directives can change about the way that text is read.
struct Dialect {
  uint8_t radix = 10;
  bool dotNames = false;
  bool oldSuffixes = false; // B and D end a number in any radix

  bool operator==(const Dialect &) const = default;
};

class Lexer {
public:
  Lexer(Line line, Identifiers &identifiers, Dialect dialect)
      : first(line.begin()), at(line.begin()), end(line.end()), identifiers(identifiers),
        dialect(dialect) {}

  void next(Token &token);
  Token next() {
    Token token;
    next(token);
    return token;
  }
  /// The same for a line's first token, which is `name` unless that is null.
  void next(Token &token, Identifier *name) {
    if (!name)
      return next(token);
    assert(rest().starts_with_insensitive(name->spelling()));
    token = {at, name->length, TokenKind::Name, name->keyword, {name}};
    identifiers.noteLookup(name);
    at += name->length;
  }
  /// Appends the remaining tokens, with their End.
  void finish(SmallVectorImpl<Token> &tokens) {
    while (readToMacro(tokens)) {
    }
  }
  /// The same, but gives true if it has stopped after a token that mayExpand().
  bool readToMacro(SmallVectorImpl<Token> &tokens);
  /// The text that has not been read.
  Line rest() const { return {at, static_cast<size_t>(end - at)}; }

private:
  // Each of these reads a token that starts at `from`, and gives its end.
  const char *lex(const char *from, Token &token);
  const char *lexName(const char *from, const char *to, Token &token);
  const char *lexShortNumber(const char *from, Token &token) const;
  const char *lexNumber(const char *from, Token &token) const;
  const char *lexRare(const char *from, Token &token);
  const char *lexStray(const char *from, Token &token);
  const char *lexDot(const char *from, Token &token);
  const char *lexString(const char *from, Token &token) const;

  const char *first;
  const char *at;
  const char *end;
  Identifiers &identifiers;
  Dialect dialect;
};

} // namespace omasm
