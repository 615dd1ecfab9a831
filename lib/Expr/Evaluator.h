// What the expressions of an assembly have in common. An Evaluation reads those of one statement.
#pragma once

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
      : context(context), locator(locator), operators(context) {}

  // These three read an expression that may name nothing yet to come.
  Value parse(Cursor &tokens);
  /// For one that a word or a string may follow.
  void parseOpenEnded(Cursor &tokens, Value &value);
  /// For one that must be a plain number.
  int64_t parseNumber(Cursor &tokens) { return Operators::number(parse(tokens)); }

  /// From here on, what is not defined never will be.
  void endSource();
  bool hasSourceEnded() const { return !operators.mayDefineMore; }
  /// Null until the source has ended.
  const Assumptions *finalAssumptions() const { return lastAssumptions; }

  Context &context;
  Locator &locator;
  Operators operators;
  AnonymousLabels anonymous;
  MemberObserver *memberObserver = nullptr;

private:
  const Assumptions *lastAssumptions = nullptr;
};

} // namespace omasm
