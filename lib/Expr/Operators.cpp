// Arithmetic and comparisons, on numbers, labels and the registers of an address.
#include "Expr/Operators.h"

#include "Expr/Messages.h"

namespace omasm {

using Typing = Value::Typing;

int64_t Operators::number(const Value &value) {
  if (!value.isNumber() && !value.isUnknown)
    fail(msg::constantExpected);
  return value.number;
}

void Operators::computeInto(Operator op, Value &left, const Value &right) const {
  if (op == Operator::Add || op == Operator::Subtract) // in ml, 2 * distance is a plain number
    left.isDistance |= right.isDistance;
  left.setInteger(compute(op, left.integer(), right.integer(), context.options.target.machine));
}

/// ml64 takes a number in brackets for memory, wherever it stands. ml computes with it.
void Operators::expectArithmetic(const Value &operand) const {
  number(operand);
  if (operand.isIndirect && isMl64())
    fail(msg::constantExpected);
}

Certainty Operators::binary(Operator op, Value &left, const Value &right) const {
  if (left.isUnknown || right.isUnknown) {
    left = {.isUnknown = true};
  } else if (op == Operator::Add) {
    add(left, right);
  } else if (op == Operator::Subtract) {
    return subtract(left, right);
  } else if (isRelation(op)) {
    return compare(op, left, right);
  } else if (op == Operator::Multiply && (left.hasRegisters() || right.hasRegisters())) {
    scaleRegister(left, right);
  } else {
    expectArithmetic(left);
    expectArithmetic(right);
    if (context.settings.computesInWords()) [[unlikely]]
      computeInWords(op, left, right);
    else
      computeInto(op, left, right);
    left.isIndirect = false;
    left.setType(nullptr, Typing::None);
  }
  return Certainty::Certain;
}

/// Whether a sum has the type of its right side. Without a label, a field's type prevails.
static bool takesRightType(const Value &left, const Value &right) {
  if (right.isTypeName() ||
      (right.typing == Typing::Cast && left.isNumber() && right.isImmediate() && !right.label))
    return false;
  if (!left.label && !right.label &&
      (left.typing == Typing::Field || right.typing == Typing::Field))
    return right.typing == Typing::Field;
  return right.typing > left.typing;
}

/// Of two segment registers, the first prevails.
static void addOverride(Value &left, const Value &right) {
  if (left.segment && right.segment)
    return;
  if (right.frame != FrameId::Usual) {
    left.frame = right.frame;
    left.hasAssumedFrame = right.hasAssumedFrame;
  }
  if (right.segment)
    left.segment = right.segment;
  left.isOverridden |= right.isOverridden;
}

void Operators::add(Value &left, const Value &right) const {
  if (left.isRegister || right.isRegister)
    fail(msg::invalidRegisterUse);
  if (left.label && right.label)
    fail(msg::addsTwoLabels);
  if (left.isFrameRelative && right.isFrameRelative)
    throw Error{
        msg::multipleBases, {}, {}, "these are two addresses; load the values into registers"};
  if (left.isTypeName())
    left.setType(nullptr, Typing::None);
  if (takesRightType(left, right)) {
    left.setType(right.type, right.typing);
    left.extent = right.extent;
  }
  if (right.label) {
    left.label = right.label;
    left.part = right.part;
    left.isOffset = right.isOffset;
  }
  // In ml, a register that is added to more than another register lends the sum its size.
  left.impliesDword |= right.impliesDword || (right.base && !right.isBracketed && !right.number &&
                                              left.hasRegisters() && (left.index || left.number));
  if (right.hasRegisters())
    addRegisters(left, right);
  addOverride(left, right);
  left.isFrameRelative |= right.isFrameRelative;
  left.isBracketed |= right.isBracketed;
  left.isIndirect |= right.isIndirect && isMl64(); // in ml, only the left side counts
  left.isIndirect &= !left.label || left.isOffset;
  left.isBroadcast |= right.isBroadcast;
  left.isShort |= right.isShort;
  computeInto(Operator::Add, left, right);
}

void Operators::addRegisters(Value &left, const Value &right) const {
  if (right.index) {
    if (left.index)
      fail(msg::multipleIndexes);
    left.index = right.index;
    left.scale = right.scale;
  }
  if (!right.base)
    return;
  if (!left.base) {
    left.base = right.base;
    return;
  }
  if (left.index)
    fail(msg::multipleIndexes);
  // Of two unscaled registers the first is the base, unless the second is the stack pointer.
  left.index = right.base;
  if (left.index.number == reg::SP)
    std::swap(left.base, left.index);
}

Certainty Operators::subtract(Value &left, const Value &right) const {
  if (left.isRegister || right.hasRegisters())
    fail(msg::invalidRegisterUse);
  if (!right.label)
    expectArithmetic(right);
  if (left.isTypeName())
    left.setType(nullptr, Typing::None);
  if (right.segment && !right.label && left.isMemory())
    addOverride(left, right);
  Certainty certainty = Certainty::Certain;
  if (right.label) {
    if (!left.label)
      fail(msg::relocatableExpected);
    certainty = measureDistance(left, right);
    if (left.isUnknown)
      return certainty;
    left.isDistance = true;
    if (left.typing != Typing::Cast)
      left.setType(nullptr, Typing::None);
  }
  if (left.hasRegisters() && right.typing == Typing::Field &&
      (!left.label || left.typing <= Typing::Field))
    left.setType(right.type, Typing::Field);
  computeInto(Operator::Subtract, left, right);
  return certainty;
}

/// Replaces the left label by its distance from the right one.
Certainty Operators::measureDistance(Value &left, const Value &right) const {
  const Label &to = *left.label;
  const Label &from = *right.label;
  for (const Label *label : {&to, &from}) {
    if (label->isDefined())
      continue;
    if (!mayDefineMore || label->linkage == Linkage::External)
      fail(msg::invalidExternal, label->spelling());
    left = {.isUnknown = true};
    return Certainty::Unknown;
  }
  if (to.place.segment != from.place.segment)
    fail(msg::differentSegments);

  computeInto(Operator::Add, left, Value::of(to.place.offset() - from.place.offset()));
  left.label = nullptr;
  left.part = Value::Part::Whole;
  left.frame = FrameId::Usual;
  left.isOffset = false;
  return to.place.fragments == from.place.fragments ? Certainty::Certain : Certainty::Provisional;
}

Certainty Operators::compare(Operator op, Value &left, const Value &right) const {
  if (left.hasRegisters() || right.hasRegisters())
    fail(msg::constantOrLabelExpected);
  if (left.isTypeName() && right.isTypeName() && op <= Operator::Ne) {
    left = Value::of(-int64_t{sameType(left.type, right.type) == (op == Operator::Eq)});
    return Certainty::Certain;
  }
  if (isMl64() && (left.isIndirect || right.isIndirect))
    fail(msg::relocatableExpected);
  if (!left.label != !right.label)
    fail(left.label ? msg::relocatableExpected : msg::constantExpected);
  const Certainty certainty =
      left.label == right.label ? Certainty::Certain : measureDistance(left, right);
  if (left.isUnknown)
    return certainty;
  if (context.settings.computesInWords()) [[unlikely]]
    computeInWords(op, left, right);
  else
    computeInto(op, left, right);
  left = Value::of(left.number);
  return certainty;
}

void Operators::scaleRegister(Value &left, const Value &right) const {
  Value scaled = left.hasRegisters() ? left : right;
  int64_t factor = number(left.hasRegisters() ? right : left);
  if (scaled.isRegister)
    fail(msg::invalidRegisterUse);
  if (scaled.isBracketed || scaled.isFrameRelative || scaled.label || scaled.number ||
      scaled.scale || (scaled.base && scaled.index))
    fail(msg::constantExpected);
  if (factor != 1 && factor != 2 && factor != 4 && factor != 8)
    fail(msg::invalidScale);
  left = scaled;
  left.index = scaled.base ? scaled.base : scaled.index;
  left.base = {};
  left.scale = factor;
}

void Operators::applySign(bool isMinus, Value &value) const {
  if (value.isIndirect)
    expectArithmetic(value);
  value.isIndirect = false;
  if (!isMinus)
    return;
  expectArithmetic(value);
  value.setInteger(-value.integer());
  if (value.isTypeName())
    value.setType(nullptr, Typing::None);
}

void Operators::complement(Value &value) const {
  expectArithmetic(value);
  // ml leaves a negative number its sign if bit 31 is then set.
  const Integer inverted{~value.integer().bits};
  value.setInteger(
      value.integer().isNegative && static_cast<int32_t>(inverted.bits) < 0 ? -inverted : inverted);
  if (context.settings.computesInWords()) [[unlikely]]
    value.setInteger({static_cast<uint16_t>(inverted.bits)});
  value.isIndirect = false;
  value.setType(nullptr, Typing::None);
}

Certainty Operators::unary(Keyword op, Value &value) const {
  if (value.isUnknown)
    return Certainty::Unknown;
  if (op > Keyword::Seg)
    return measure(op, value);
  if (op > Keyword::High32)
    takeOffset(op, value);
  else
    takePart(op, value);
  return Certainty::Certain;
}

} // namespace omasm
