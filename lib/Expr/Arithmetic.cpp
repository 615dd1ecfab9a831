#include "Expr/Arithmetic.h"

#include "Expr/Messages.h"
#include "Model/Messages.h"

#include "llvm/Support/ErrorHandling.h"

namespace omasm {

/// Where the signs differ, the top bit of the sum gives its sign.
static Integer add(Integer left, Integer right) {
  const uint64_t bits = left.bits + right.bits;
  if (left.isNegative == right.isNegative)
    return {bits, left.isNegative};
  return Integer::of(static_cast<int64_t>(bits));
}

/// A remainder has the sign of the quotient.
static Integer divide(Operator op, Integer left, Integer right) {
  if (right.bits == 0)
    fail(msg::divideByZero);
  const Integer result{op == Operator::Divide ? left.magnitude() / right.magnitude()
                                              : left.magnitude() % right.magnitude()};
  return left.isNegative == right.isNegative ? result : -result;
}

static Integer shift(Operator op, uint64_t bits, Integer count, Machine machine) {
  constexpr unsigned width = 64;
  if (count.isNegative)
    fail(msg::negativeCount);
  // ml64 leaves this one count to the processor, which ignores it.
  if (count.bits == width && machine == Machine::X64)
    return {bits};
  if (count.bits >= width)
    return {};
  return {op == Operator::Shl ? bits << count.bits : bits >> count.bits};
}

static bool isLess(Integer left, Integer right) {
  return left.isNegative == right.isNegative ? left.bits < right.bits : left.isNegative;
}

static Integer truth(bool holds) { return Integer::of(holds ? -1 : 0); }

Integer compute(Operator op, Integer left, Integer right, Machine machine) {
  switch (op) {
  case Operator::Or:
    return {left.bits | right.bits};
  case Operator::Xor:
    return {left.bits ^ right.bits};
  case Operator::And:
    return {left.bits & right.bits};
  case Operator::Eq:
    return truth(left.bits == right.bits);
  case Operator::Ne:
    return truth(left.bits != right.bits);
  case Operator::Lt:
    return truth(isLess(left, right));
  case Operator::Le:
    return truth(!isLess(right, left));
  case Operator::Gt:
    return truth(isLess(right, left));
  case Operator::Ge:
    return truth(!isLess(left, right));
  case Operator::Add:
    return add(left, right);
  case Operator::Subtract:
    return add(left, -right);
  case Operator::Multiply:
    return {left.bits * right.bits, left.isNegative != right.isNegative};
  case Operator::Divide:
  case Operator::Mod:
    return divide(op, left, right);
  case Operator::Shl:
  case Operator::Shr:
    return shift(op, left.bits, right, machine);
  }
  llvm_unreachable("every operator has a case");
}

} // namespace omasm
