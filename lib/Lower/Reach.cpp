#include "Lower/Reach.h"

#include "Lower/Messages.h"

namespace omasm {

/// An override decides. Otherwise the address's own segment register serves if it holds the frame,
/// or if nothing is known of where the operand lies; and then the first of the others that does.
std::optional<Reach> findReach(const Context &context, const Value &memory) {
  using Assumed = SegmentAssumption::Kind;
  const Segmentation &segmentation = context.segmentation;
  const auto &assumed = context.environment().assumptions.segments;
  const Segment *home = memory.label ? segmentation.homeOf(*memory.label) : nullptr;
  const bool isLooseCommunal = memory.label && !home && memory.label->linkage == Linkage::Common;
  if (memory.segment && isLooseCommunal && memory.frame == FrameId::Usual)
    return Reach{memory.segment, FrameId::Own};
  if (memory.segment)
    return Reach{memory.segment, memory.frame};
  if (memory.isFrameRelative)
    return Reach{reg::ss};

  const Label *named = segmentation.labelOf(memory.frame);
  const auto holdsFrame = [&](Register reg) {
    const SegmentAssumption held = assumed[reg.number];
    if (held.kind != Assumed::Segment)
      return held.kind == Assumed::Flat;
    if (named) // the offset counts from that very frame
      return held.frame == memory.frame;
    return segmentation.reaches(held.frame, *home);
  };
  const auto through = [&](Register reg) {
    const SegmentAssumption held = assumed[reg.number];
    if (memory.frame != FrameId::Usual)
      return Reach{reg, memory.frame};
    return Reach{reg, held.kind == Assumed::Flat ? FrameId::Flat : held.frame};
  };

  const bool isWordIndex = memory.index.kind == RegisterClass::Word;
  const bool usesStack =
      reg::addressesStack(memory.base) || (isWordIndex && memory.index.number == reg::BP);
  const Register usual = usesStack ? reg::ss : reg::ds;
  if (!home && !named)
    return Reach{{}, assumed[usual.number].isOfLabel ? memory.frame : through(usual).frame};
  if (holdsFrame(usual))
    return through(usual);
  for (const uint8_t number : {3, 2, 0, 4, 5, 1}) // DS, SS, ES, FS, GS, CS
    if (const Register reg{RegisterClass::Segment, number}; holdsFrame(reg))
      return through(reg);
  return std::nullopt;
}

/// It is that of the frame or, where none is assumed, of the module's segments. ml cuts a number to
/// fit; here one that is too large keeps the width of the code.
uint8_t otherAddressSize(const Context &context, const Value &memory) {
  const Label *frame = context.segmentation.labelOf(memory.frame);
  unsigned size = addressSize(context.settings.defaultMode);
  if (memory.frame == FrameId::Flat)
    size = 4;
  else if (frame && frame->isSegment)
    size = context.offsetSizeOf(*frame);
  else if (frame && context.is16Bit())
    size = 2;
  const bool isPossible =
      size == 2 ? llvm::isUInt<16>(memory.number) : context.environment().processor.has32Bits();
  return isPossible && size != addressSize(context.mode()) ? size : 0;
}

void checkSegmentAddress(const Context &context, const Label &label) {
  const Segment *home = context.segmentation.homeOf(label);
  if (context.settings.model == MemoryModel::Tiny && !(home && home->paragraph))
    throw Error{msg::segmentAddressInTiny, {}, {}, "take the segment from CS, or use SMALL"};
}

} // namespace omasm
