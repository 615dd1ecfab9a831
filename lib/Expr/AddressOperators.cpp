// The operators that make an address or take a part of one: brackets, the colon, OFFSET and its
// kin, and LOW and HIGH.
#include "Expr/Messages.h"
#include "Expr/Operators.h"

namespace omasm {

using Typing = Value::Typing;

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
  if (op == Keyword::LoaderOffset)
    return takeLoaderOffset(value);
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
  value.hasAssumedFrame |= value.segment && value.label;
  value.segment = {};
  value.isOverridden = false;
  value.isIndirect = false;
  if (value.isTypeName()) // and not its size
    value.number = 0;
  if (!value.label) {
    if (value.typing != Typing::Field) // which keeps its type
      value.setType(nullptr, Typing::None);
    return;
  }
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

} // namespace omasm
