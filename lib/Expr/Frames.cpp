// The operators that deal in frames: the colon, SEG and LROFFSET.
#include "Expr/Messages.h"
#include "Expr/Operators.h"

namespace omasm {

/// An address counts from the frame before the colon, or from that which the register there is
/// assumed to hold. A number after a segment's name is an offset within that segment.
void Operators::chooseFrame(const Value &segment, Value &value) const {
  value.dropAssumedFrame();
  if (segment.isRegister) {
    const SegmentAssumption assumed =
        context.environment().assumptions.segments[segment.base.number];
    if (value.frame == FrameId::Usual)
      value.frame = assumed.kind == SegmentAssumption::Kind::Flat ? FrameId::Flat : assumed.frame;
    return;
  }
  if (segment.isFlat) {
    value.frame = FrameId::Flat;
    return;
  }
  const Label &named = *segment.label;
  value.frame = named.isSegment || named.isGroup ? context.segmentation.frameNamed(*named.name)
                                                 : segment.frame;
  if (!value.label && !value.hasRegisters() && context.options.target.isSegmented()) {
    value.label = named.isSegment ? named.place.segment->start : &named;
    value.isIndirect = true;
  }
}

void Operators::takeLoaderOffset(Value &value) const {
  takeOffset(Keyword::Offset, value);
  if (value.label && value.part == Value::Part::Whole && context.options.target.isSegmented())
    value.part = Value::Part::LoaderOffset;
}

/// That of an address with a register before it is the register.
void Operators::takeSegment(Value &value) const {
  if (!value.label)
    fail(msg::relocatableExpected);
  if (value.segment && context.usesFrames() && !context.settings.masm51) {
    value = Value::of(value.segment);
    return;
  }
  if (!context.options.target.isSegmented())
    throw Error{msg::typeConflict, {}, {}, needsOmf};
  const FrameId frame =
      value.frame != FrameId::Usual ? value.frame : context.environment().offsetFrame;
  value = {.label = value.label, .frame = frame, .part = Value::Part::Segment, .isOffset = true};
}

} // namespace omasm
