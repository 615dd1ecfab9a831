// Tokens, and the cursor with which every parser reads them.
#pragma once

#include "Basic/Identifiers.h"
#include "Lex/Messages.h"

namespace omasm {

/// A punctuation mark is its own kind: TokenKind(',').
enum class TokenKind : uint8_t {
  End,
  Name,
  Bound,   // a name in a stored statement, with the meaning that it had when it was written
  Integer, // of at most 64 bits
  WideInteger,
  Real,
  String,
  Invalid,
};

struct Token {
  const char *start;
  uint32_t length;
  TokenKind kind;
  Keyword keyword; // of a name
  union {
    Identifier *name;
    Symbol *symbol; // if bound
    uint64_t value; // of an integer; for a wide one, the radix in force
  };

  StringRef text() const { return {start, length}; }
  bool is(TokenKind other) const { return kind == other; }
  bool is(char mark) const { return kind == static_cast<TokenKind>(mark); }
  bool is(Keyword other) const { return keyword == other; }
  /// Matches a word that has a meaning in one place only, and is not reserved.
  bool spells(StringRef lowerCaseWord) const { return text().equals_insensitive(lowerCaseWord); }
  /// The name, or null for any other token.
  Identifier *identifier() const { return is(TokenKind::Name) ? name : nullptr; }
  Symbol *meaning() const {
    return is(TokenKind::Name) ? name->symbol : is(TokenKind::Bound) ? symbol : nullptr;
  }
  Register reg() const { return is(TokenKind::Name) ? name->reg : Register{}; }
  bool isSmallNumber() const { return is(TokenKind::Integer) && llvm::isUInt<32>(value); }
  /// Whether it is a name that a program may define.
  bool isFreeName() const { return is(TokenKind::Name) && (!*name || name->isContextual); }
  /// Whether it is a mnemonic that no program may take for a name.
  bool isClassicMnemonic() const {
    return is(TokenKind::Name) && name->mnemonic && !name->isContextual;
  }

  /// Whether it may be a macro's name or, as what is no number can, hold one.
  bool mayExpand() const { return is(TokenKind::Name) ? name->mayExpand : is(TokenKind::Invalid); }

  void bindTo(Symbol &meant) {
    kind = TokenKind::Bound;
    keyword = Keyword::None;
    symbol = &meant;
  }
};

using TokenList = SmallVector<Token, 24>;

/// Walks over tokens, the last of which is an End.
class Cursor {
public:
  explicit Cursor(const Token *first) : at(first) {}

  const Token &operator*() const { return *at; }
  const Token *operator->() const { return at; }
  /// The token after the current one.
  const Token &peek() const { return at[!atEnd()]; }
  const Token *position() const { return at; }
  bool atEnd() const { return at->is(TokenKind::End); }

  const Token &take() {
    const Token &token = *at;
    at += !atEnd();
    return token;
  }
  template <class What> bool accept(What what) {
    if (!at->is(what))
      return false;
    ++at;
    return true;
  }
  bool acceptWord(StringRef lowerCaseWord) {
    if (!at->spells(lowerCaseWord))
      return false;
    ++at;
    return true;
  }

  /// Takes one of some words, and gives its index.
  size_t takeChoice(ArrayRef<StringRef> lowerCaseWords);
  void expect(char mark) {
    if (!accept(mark))
      reject();
  }
  void expectEnd() const {
    if (!atEnd())
      reject();
  }
  /// Takes a name that a program may define.
  const Token &takeName() {
    if (!at->isFreeName())
      reject();
    return *at++;
  }
  /// Takes `<...>`, and gives the text between the brackets.
  StringRef takeBracketedText();
  void skipToEnd() {
    while (!atEnd())
      ++at;
  }
  /// Fails with what is wrong with the current token, or else with a syntax error.
  [[noreturn]] void reject() const;
  /// Fails if the rest of the line has a fault that ml finds before it parses: a stray character,
  /// or a string or literal that is not closed.
  void expectWellFormed() const;

private:
  const Token *at;
};

} // namespace omasm
