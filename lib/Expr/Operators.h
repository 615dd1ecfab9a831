// What each operator of an expression does to values.
#pragma once

#include "Expr/Arithmetic.h"
#include "Expr/Value.h"
#include "Model/Context.h"

namespace omasm {

/// How far the values of a statement can be trusted.
enum class Certainty : uint8_t {
  Certain,
  Provisional, // they depend on the layout, which may still change
  Unknown,     // they depend on a name that is not defined yet
};

class Operators {
public:
  explicit Operators(Context &context) : context(context) {}

  void binary(Operator op, Value &left, const Value &right);
  void applySign(bool isMinus, Value &value) const;
  void complement(Value &value) const;
  /// One of the operators from LOW to WIDTH, other than THIS.
  void unary(Keyword op, Value &value);
  void cast(const Value &type, Value &value);
  void override(const Value &segment, Value &value);
  /// What closing a square bracket does.
  void closeBracket(Value &value);
  /// The bits of OPATTR.
  unsigned attributes(const Value &value) const;

  Value typeValue(const Type *type) const;
  /// A value's own type or, for a register, the one that ASSUME has given it.
  const Type *typeOf(const Value &value) const;
  /// The two assemblers read a few expressions differently.
  bool isMl64() const { return context.options.target.machine == Machine::X64; }
  /// Fails unless the value is a plain number.
  static int64_t number(const Value &value);

  void noteUncertainty(Certainty level) { certainty = std::max(certainty, level); }

  Certainty certainty = Certainty::Certain;
  /// An external label that is only declared may still be defined here.
  bool mayDefineMore = true;

private:
  void expectArithmetic(const Value &operand) const;
  void add(Value &left, const Value &right);
  void addRegisters(Value &left, const Value &right);
  void subtract(Value &left, const Value &right);
  void scaleRegister(Value &left, const Value &right);
  void compare(Operator op, Value &left, const Value &right);
  bool measureDistance(Value &left, const Value &right);
  void computeInto(Operator op, Value &left, const Value &right) const;
  void takeOffset(Keyword op, Value &value);
  void takePart(Keyword op, Value &value);
  void measure(Keyword op, Value &value);

  Context &context;
};

} // namespace omasm
