// Parses an expression and evaluates it in the same pass. No tree is built: the few statements that
// cannot be finished at once keep their tokens, and come through here again.
#pragma once

#include "Basic/Nesting.h"
#include "Expr/Operators.h"

namespace omasm {

class Locator {
public:
  virtual ~Locator() = default;

  /// The value of `$`.
  virtual Value here() = 0;
};

/// Sees the members that expressions select, for a class's PRIVATE and PROTECTED.
class MemberObserver {
public:
  virtual ~MemberObserver() = default;

  virtual void selected(const Type &structure, const Identifier *member) = 0;
};

/// The labels that @B and @F mean.
struct AnonymousLabels {
  Label *previous = nullptr;
  Label *next = nullptr; // made when it is first named

  /// Null for @@, and for a @B that has none before it.
  Label *find(Keyword which, Arena &arena) {
    if (which == Keyword::Forward && !next)
      next = arena.make<Label>(nullptr);
    return which == Keyword::Forward ? next : which == Keyword::Backward ? previous : nullptr;
  }
};

class Evaluator {
public:
  Evaluator(Context &context, Locator &locator)
      : context(context), operators(context), locator(locator) {}

  Value parse(Cursor &tokens) {
    Value value;
    parse(tokens, value);
    return value;
  }
  /// The same, into a value that is still as it was made.
  void parse(Cursor &tokens, Value &value) {
    parseOpenEnded(tokens, value);
    if (!tokens.atEnd() && !tokens->is(','))
      expectNoOperand(tokens);
  }
  /// For an expression that a word or a string may follow.
  void parseOpenEnded(Cursor &tokens, Value &value) {
    inBrackets = false;
    // Most operands are one token, which no operator follows.
    const Token &next = tokens.peek();
    if ((next.is(',') || next.is(TokenKind::End)) && tokens->kind <= TokenKind::Integer)
      parseOperand(tokens, value);
    else
      parseWhole(tokens, value);
  }
  /// Parses an expression that must be a plain number.
  int64_t parseNumber(Cursor &tokens) { return Operators::number(parse(tokens)); }
  /// The value of a name that has no meaning yet. Fails unless that is allowed.
  Value unknown(const Token &name);
  /// Counts a level of an expression, for as long as the result lasts.
  Nesting nest() { return Nesting(depth); }

  Context &context;
  Operators operators;
  AnonymousLabels anonymous;
  MemberObserver *memberObserver = nullptr;
  /// Whether an undefined name gives an unknown value. If not, it is an error.
  bool allowsUnknown = false;
  /// Set when the source has ended.
  const Assumptions *lastAssumptions = nullptr;

private:
  /// From the loosest binding to the tightest.
  enum class Level : uint8_t { Any, Or, And, Not, Relation, Sum, Product, Sign, Cast, Selection };

  bool isMl64() const { return operators.isMl64(); }
  static void expectNoOperand(Cursor tokens);
  void parseWhole(Cursor &tokens, Value &value);
  void parseAbove(Level level, Cursor &tokens, Value &value);
  void parseOperand(Cursor &tokens, Value &value);
  void parseKeyword(Cursor &tokens, Value &value);
  void parseUnaryOperand(Level level, Cursor &tokens, Value &value);
  void parseGroup(Cursor &tokens, Value &value);
  void parseRegister(Cursor &tokens, Value &value);
  void parseMember(Cursor &tokens, Value &value);
  Value parseAttributes(Cursor &tokens);
  void readSymbol(Symbol *symbol, const Token &name, Value &value);
  Value readString(const Token &string) const;

  Locator &locator;
  unsigned depth = 0;
  bool inBrackets = false;
};

} // namespace omasm
