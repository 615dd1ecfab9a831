// What each operator of an expression does to values.
#pragma once

#include "Expr/Arithmetic.h"
#include "Expr/Value.h"
#include "Model/Context.h"

namespace omasm {

class Operators {
public:
  explicit Operators(Context &context) : context(context) {}

  // What measures a distance or a length gives the certainty of that.
  Certainty binary(Operator op, Value &left, const Value &right) const;
  void applySign(bool isMinus, Value &value) const;
  void complement(Value &value) const;
  /// One of the operators from LOW to WIDTH, other than THIS.
  Certainty unary(Keyword op, Value &value) const;
  void cast(const Value &type, Value &value) const;
  void override(const Value &segment, Value &value) const;
  /// What closing a square bracket does.
  void closeBracket(Value &value) const;
  /// The bits of OPATTR.
  unsigned attributes(const Value &value) const;

  Value typeValue(const Type *type) const;
  /// A value's own type or, for a register, the one that ASSUME has given it.
  const Type *typeOf(const Value &value) const;
  /// The two assemblers read a few expressions differently.
  bool isMl64() const { return context.options.target.machine == Machine::X64; }
  /// Fails unless the value is a plain number.
  static int64_t number(const Value &value);

  /// An external label that is only declared may still be defined here.
  bool mayDefineMore = true;

private:
  void expectArithmetic(const Value &operand) const;
  void add(Value &left, const Value &right) const;
  void addRegisters(Value &left, const Value &right) const;
  Certainty subtract(Value &left, const Value &right) const;
  void scaleRegister(Value &left, const Value &right) const;
  Certainty compare(Operator op, Value &left, const Value &right) const;
  Certainty measureDistance(Value &left, const Value &right) const;
  void computeInto(Operator op, Value &left, const Value &right) const;
  void computeInWords(Operator op, Value &left, Value right) const;
  void takeOffset(Keyword op, Value &value) const;
  void takeSegment(Value &value) const;
  void takeLoaderOffset(Value &value) const;
  void chooseFrame(const Value &segment, Value &value) const;
  void takePart(Keyword op, Value &value) const;
  Certainty measure(Keyword op, Value &value) const;

  Context &context;
};

} // namespace omasm
