// Parses the expressions of one statement, and evaluates them in the same pass. No tree is built:
// the few statements that cannot be finished at once keep their tokens, and are read again.
#pragma once

#include "Basic/Nesting.h"
#include "Expr/Evaluator.h"

namespace omasm {

/// What a name that is not defined yet gives: an error, or an unknown value.
enum class ForwardReferences : uint8_t { Refused, Allowed };

class Evaluation {
public:
  Evaluation(Evaluator &evaluator, ForwardReferences policy)
      : evaluator(evaluator), context(evaluator.context), operators(evaluator.operators),
        policy(policy) {}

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
    earlier = certainty();
    latest = Certainty::Certain;
    // Most operands are one token, which no operator follows.
    const Token &next = tokens.peek();
    if ((next.is(',') || next.is(TokenKind::End)) && tokens->kind <= TokenKind::Integer)
      parseOperand(tokens, value);
    else
      parseWhole(tokens, value);
    value.certainty = latest;
  }
  /// Parses an expression that must be a plain number.
  int64_t parseNumber(Cursor &tokens) { return Operators::number(parse(tokens)); }
  /// Parses `<...>` or `{...}` into the bits of a record. A blank field comes from `defaults` or,
  /// without those, from the record's own. As in ml, a field of data takes no negative number.
  Value parseRecord(const Type &record, Cursor &tokens, bool isData = false,
                    std::optional<uint64_t> defaults = {});

  /// That of all its values together, and of the part of one that was read before an error.
  Certainty certainty() const { return std::max(earlier, latest); }
  bool allowsForwardReferences() const { return policy == ForwardReferences::Allowed; }

  Evaluator &evaluator;

private:
  /// From the loosest binding to the tightest.
  enum class Level : uint8_t { Any, Or, And, Not, Relation, Sum, Product, Sign, Cast, Selection };
  struct Infix {
    Level level = Level::Any;
    Operator op = Operator::Add;
  };

  /// An evaluation of a part of `outer`'s expression.
  Evaluation(const Evaluation &outer, ForwardReferences policy)
      : Evaluation(outer.evaluator, policy) {
    depth = outer.depth;
  }

  void note(Certainty certainty) { latest = std::max(latest, certainty); }
  bool mayYetBeDefined(const Label &label) const {
    return !label.isDefined() && label.linkage != Linkage::External && !evaluator.hasSourceEnded();
  }
  static void expectNoOperand(Cursor tokens);
  void parseWhole(Cursor &tokens, Value &value);
  void parseInWords(Cursor &tokens, Value &value);
  Infix infixAt(Cursor tokens, const Value &left) const;
  void parseAbove(Level level, Cursor &tokens, Value &value);
  void parseOperand(Cursor &tokens, Value &value);
  void parseKeyword(Cursor &tokens, Value &value);
  void parseUnaryOperand(Level level, Cursor &tokens, Value &value);
  void parseGroup(Cursor &tokens, Value &value);
  void parseRegister(Cursor &tokens, Value &value);
  void parseMember(Cursor &tokens, Value &value);
  Value parseAttributes(Cursor &tokens);
  Value parseRecordMeasure(Keyword op, Cursor &tokens);
  int64_t parseRecordField(Cursor &tokens);
  void readSymbol(Symbol *symbol, const Token &name, Value &value);
  Value readUndefined(const Token &name);
  Value readString(const Token &string) const;

  Context &context;
  const Operators &operators;
  const ForwardReferences policy;
  Certainty earlier = Certainty::Certain; // of the expressions before the latest
  Certainty latest = Certainty::Certain;
  bool inBrackets = false;
  unsigned depth = 0;
};

} // namespace omasm
