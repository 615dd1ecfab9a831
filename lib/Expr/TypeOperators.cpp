// The operators that give a value a type, or ask about it: PTR, TYPE, the sizes, and OPATTR.
#include "Expr/Messages.h"
#include "Expr/Operators.h"

namespace omasm {

using Typing = Value::Typing;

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
  if (value.isFlat)
    return Valid;
  const Label *label = value.label;
  if (value.part == Value::Part::Segment && context.usesFrames())
    return label->type ? Valid | Data : Valid;
  bool namesCode = label && label->isCode();
  unsigned bits = Valid;
  bool usesStack =
      value.segment == reg::ss || value.isFrameRelative || reg::addressesStack(value.base);
  // ml takes EAX for no base at all, and SI or DI for an index.
  const bool isWordIndex =
      value.base.kind == RegisterClass::Word && value.base.number >= reg::SI && !value.index;
  if (value.isMemory())
    bits |= Data | (value.base.number == 0 || isWordIndex ? Direct : 0U);
  else
    bits |= Immediate | (value.isCodeLabel() || namesCode ? Code
                         : label && label->type           ? Data
                                                          : 0U);
  if (label && value.hasRegisters() && value.type &&
      (value.type->isCode() || (namesCode && value.typing == Typing::Offset)))
    bits |= Code;
  if (usesStack)
    bits |= Stack;
  if (label && !label->isDefined() && !label->isGroup)
    bits |= External;
  if (label && label->type &&
      (label->isProcedure || label->followsPublic || label->linkage != Linkage::Private))
    bits |= static_cast<unsigned>(label->language) << LanguageShift;
  return bits;
}

} // namespace omasm
