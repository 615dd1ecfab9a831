#include "Expr/Operators.h"

#include "Expr/Messages.h"

namespace omasm {

using Typing = Value::Typing;

int64_t Operators::number(const Value &value) {
  if (!value.isNumber() && !value.isUnknown)
    fail(msg::constantExpected);
  return value.number;
}

Value Operators::typeValue(const Type *type) const {
  Value value = Value::of(type->size);
  if (type->isCode() && context.settings.masm51)
    value.number = 0xFFFF - type->isFar;
  else if (type->isCode()) // ml's numbers for distances
    value.number = type->isFar ? 0xFF05 + (type->size > 4) : 0xFF00 + type->size;
  value.setType(type, Typing::TypeName);
  return value;
}

const Type *Operators::typeOf(const Value &value) const {
  return value.isRegister && !value.type ? context.environment().assumptions.typeOf(value.base)
                                         : value.type;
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
  if (right.frame != FrameId::Usual)
    left.frame = right.frame;
  if (right.segment)
    left.segment = right.segment;
  left.isOverridden |= right.isOverridden;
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
  value.isIndirect = false;
  value.setType(nullptr, Typing::None);
}

void Operators::closeBracket(Value &value) const {
  if (value.isTypeName() && isMl64())
    fail(msg::expressionSyntax);
  value.isIndirect |= value.isImmediate() && !value.isCodeLabel() && !value.isTypeName();
  value.isBracketed = true;
  if (value.isTypeName())
    value.setType(nullptr, Typing::None);
  if (value.type)
    return;
  for (Register reg : {value.base, value.scale ? Register{} : value.index})
    if (const Type *held = context.environment().assumptions.typeOf(reg); held && held->pointee())
      return value.setType(held->pointee(), Typing::Assumed);
}

void Operators::cast(const Value &type, Value &value) const {
  if (type.isUnknown)
    value = type;
  if (value.isUnknown)
    return;
  const Type *target = type.isTypeName() ? type.type
                       : type.isNumber() ? context.types.ofSize(type.number)
                                         : nullptr;
  if (!target)
    fail(msg::invalidTypeExpression);
  if (value.isRegister && target->size != value.base.size() && !value.base.isVector())
    fail(msg::invalidRegisterUse);
  // Within brackets, a pointer type on a register says what the brackets hold.
  if (value.base && !value.isRegister && !value.isBracketed && !value.isFrameRelative &&
      target->pointee())
    target = target->pointee();
  value.setType(target, Typing::Cast);
}

void Operators::override(const Value &segment, Value &value) const {
  if (segment.isUnknown)
    value = segment;
  if (value.isUnknown)
    return;
  if (value.isRegister)
    fail(msg::invalidRegisterUse);
  if (isMl64() && segment.base.kind == RegisterClass::Segment &&
      segment.base.number <= reg::ds.number)
    throw Error{msg::uselessSegment, {}, {}, "64-bit code heeds only FS and GS"};
  if (segment.base.kind == RegisterClass::Segment)
    value.segment = segment.base;
  else if (!segment.isFlat && segment.part != Value::Part::Segment)
    fail(msg::segmentExpected);
  else if (segment.segment) // as in es:DGROUP:name
    value.segment = segment.segment;
  if (segment.typing == Typing::Cast)
    value.setType(segment.type, Typing::Cast);
  value.isOverridden = true;
  // An absolute external is a number, and so an address in that segment. An OFFSET stays one.
  if (value.label && !isMl64())
    value.isIndirect = !value.label->type && !value.label->isDefined() && !value.label->isGroup;
  else if (value.label && value.isOffset)
    value.isIndirect = true;
  if (context.usesFrames()) [[unlikely]]
    chooseFrame(segment, value);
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

void Operators::takePart(Keyword op, Value &value) const {
  unsigned bits = 8U << (op - Keyword::Low) / 2;
  bool isHigh = (op - Keyword::Low) % 2;
  if (value.hasRegisters() || (value.isMemory() && (value.label || isMl64())))
    fail(msg::immediateExpected);
  if (!value.label) {
    uint64_t shifted = static_cast<uint64_t>(value.number) >> (isHigh ? bits : 0);
    const bool isSized = bits == 8 || (bits == 16 && value.typing == Typing::Cast);
    value = Value::of(static_cast<int64_t>(shifted & llvm::maxUIntN(bits)));
    if (isSized)
      value.setType(context.types.ofSize(bits / 8), Typing::Cast);
    return;
  }
  if (bits == 8 && context.options.target.isSegmented()) {
    value.isOffset = true;
    value.part = isHigh ? Value::Part::HighByte : Value::Part::LowByte;
    return value.setType(context.types.ofSize(1), Typing::Offset);
  }
  if (isHigh || bits == 8) // COFF has no such relocation
    fail(msg::typeConflict);
  value.isOffset = true;
  value.part = bits == 16 ? Value::Part::LowWord : Value::Part::LowDword;
  value.setType(context.types.ofSize(bits / 8), Typing::Offset);
}

void Operators::takeOffset(Keyword op, Value &value) const {
  if (op == Keyword::Seg)
    return takeSegment(value);
  if (value.isRegister)
    fail(msg::invalidRegisterUse);
  if (value.hasRegisters() && (op == Keyword::Offset || !value.label))
    throw Error{msg::invalidOffset,
                {},
                {},
                "this address is known only at run time; use LEA, or ADDR in an INVOKE"};
  if (op != Keyword::Offset && !value.label)
    fail(msg::relocatableExpected);
  if (!value.label && isMl64())
    throw Error{
        msg::invalidOffset, {}, {}, "a number or a field is its own offset; leave OFFSET out"};
  const FrameId unstated = value.segment ? FrameId::Usual : context.environment().offsetFrame;
  value.segment = {};
  value.isOverridden = false;
  value.isIndirect = false;
  if (value.isTypeName()) // and not its size
    value.number = 0;
  if (!value.label) // that of a field keeps its type
    return value.typing == Typing::Field ? void() : value.setType(nullptr, Typing::None);
  if (op != Keyword::Offset && context.options.target.isElf())
    throw Error{msg::notInElf,
                op == Keyword::ImageRel ? "IMAGEREL" : "SECTIONREL",
                {},
                "subtract a label of the same section instead"};
  if (value.label->isGroup && value.part == Value::Part::Segment)
    fail(msg::invalidOffset);
  if (value.part == Value::Part::Segment && value.label->isSegment) {
    value.part = Value::Part::Whole;
    if (const Label *limit = value.label->place.segment->limit) { // a segment's OFFSET is its end
      value.label = limit;
      if (value.frame == FrameId::Usual)
        value.frame = FrameId::Own;
    }
  }
  if (value.frame == FrameId::Usual)
    value.frame = unstated;
  value.isOffset = true;
  if (op != Keyword::Offset)
    value.part =
        op == Keyword::ImageRel ? Value::Part::ImageRelative : Value::Part::SectionRelative;
  value.setType(
      context.types.ofSize(op == Keyword::Offset ? context.offsetSizeOf(*value.label) : 4),
      Typing::Offset);
}

/// TYPE, SIZE, SIZEOF, LENGTH and LENGTHOF.
Certainty Operators::measure(Keyword op, Value &value) const {
  const Type *type = value.type;
  if (value.isRegister && value.typing != Typing::Cast) {
    const Type *assumed = context.environment().assumptions.typeOf(value.base);
    type = assumed ? assumed : context.types.ofRegister(value.base);
  }
  if (op == Keyword::Type) {
    if (value.isRegister && value.base.kind == RegisterClass::Segment)
      type = nullptr;
    value = type && !(value.isTypeName() && value.isEquated) ? typeValue(type) : Value();
    return Certainty::Certain;
  }
  bool isModern = op == Keyword::SizeOf || op == Keyword::LengthOf;
  bool counts = op == Keyword::Length || op == Keyword::LengthOf;
  if (!type && value.isEquated && !value.label) // ml measures a constant as itself
    return Certainty::Certain;
  if (isModern && (!type || value.isRegister))
    fail(msg::expressionSyntax);
  const bool isCodeLabel = type && type->isCode() && !value.isFrameRelative && !value.isTypeName();
  if (isModern && (isCodeLabel || (counts && value.isTypeName())))
    fail(msg::dataLabelExpected);
  int64_t count = isModern ? value.extent.count : value.extent.firstCount;
  const bool isOpen = value.label && value.label->hasOpenExtent;
  int64_t size = !type ? 0 : value.isFrameRelative ? type->size : typeValue(type).number;
  value = Value::of(counts ? count : count * size);
  return isOpen ? Certainty::Provisional : Certainty::Certain;
}

unsigned Operators::attributes(const Value &value) const {
  enum : unsigned { Code = 1, Data = 2, Immediate = 4, Direct = 8, Reg = 16, Valid = 32 };
  enum : unsigned { Stack = 64, External = 128, LanguageShift = 8 };
  if (value.isRegister)
    return Valid | Reg;
  const Label *label = value.label;
  if (value.part == Value::Part::Segment && context.usesFrames())
    return label->type ? Valid | Data : Valid;
  bool namesCode = label && label->isCode();
  unsigned bits = Valid;
  bool usesStack =
      value.segment == reg::ss || value.isFrameRelative || reg::addressesStack(value.base);
  if (value.isMemory())
    bits |= Data | (value.base.number == 0 ? Direct : 0U); // ml takes EAX for no base at all
  else
    bits |= Immediate | (value.isCodeLabel() || namesCode ? Code
                         : label && label->type           ? Data
                                                          : 0U);
  if (usesStack)
    bits |= Stack;
  if (label && !label->isDefined() && !label->isGroup)
    bits |= External;
  if (label && label->type && (label->isProcedure || label->linkage != Linkage::Private))
    bits |= static_cast<unsigned>(label->language) << LanguageShift;
  return bits;
}

} // namespace omasm
