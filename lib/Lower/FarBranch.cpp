#include "Lower/FarBranch.h"

#include "Expr/Messages.h"
#include "Lower/Messages.h"
#include "Lower/Reach.h"

namespace omasm {

constexpr uint8_t operandSizePrefix = 0x66;

void emitForeignBranch(Emitter &emitter, x86::BranchForms forms, const Value &target) {
  if (forms.nearOpcode.empty() || forms.nearOpcode.size() > 2 || target.isShort)
    fail(msg::impossibleDistance);
  forms.nearSize = target.type->size;
  emitter.chunk().append(operandSizePrefix);
  emitter.nearBranch(forms, *target.label, static_cast<int32_t>(target.number));
}

void emitFarBranch(Context &context, Chunk &out, const x86::BranchForms &forms,
                   const Value &target) {
  constexpr uint8_t farCall = 0x9A, farJump = 0xEA;
  if (!context.options.target.isSegmented())
    throw Error{msg::typeConflict, {}, {}, needsOmf};
  if (forms.nearOpcode.empty() || target.isShort)
    fail(msg::impossibleDistance);
  const Label &label = *target.label;
  checkSegmentAddress(context, label);
  const bool isSized = !label.isDefined() && label.isCode() && label.type->isFar;
  const unsigned offsetSize = isSized ? label.type->size - 2 : context.offsetSizeOf(label);
  const bool hasPrefix = offsetSize != addressSize(context.mode());
  const bool isCall = forms.mnemonic == x86::Mnemonic::Call;
  if (!isCall && forms.mnemonic != x86::Mnemonic::Jmp) {
    out.append(forms.shortOpcode.back() ^ 1); // the opposite condition
    out.append(hasPrefix + 1 + offsetSize + 2);
  }
  if (hasPrefix)
    out.append(operandSizePrefix);
  out.append(isCall ? farCall : farJump);
  const RelocationKind kind =
      offsetSize == 2 ? RelocationKind::FarPointer16 : RelocationKind::FarPointer32;
  out.addFixup(out.size(), kind, label, target.frame);
  out.appendInteger(target.number, fieldSize(kind));
}

bool isFarByOverride(const Value &target) {
  return target.isCodeLabel() && target.typing != Value::Typing::Cast && !target.isOffset &&
         target.label->isDefined();
}

std::optional<Value> outsideCodeFrame(const Context &context, Value target) {
  const SegmentAssumption code = context.environment().assumptions.segments[reg::cs.number];
  const FrameId frame = code.kind == SegmentAssumption::Kind::Flat ? FrameId::Flat : code.frame;
  if (!context.usesFrames() || target.segment == reg::cs || target.frame == frame)
    return std::nullopt;
  if (!context.segmentation.reaches(target.frame, *target.label->place.segment))
    target.frame = FrameId::Usual;
  return target;
}

void checkNearTarget(const Context &context, const Label &target) {
  const Segmentation &segmentation = context.segmentation;
  const Segment *home = segmentation.homeOf(target);
  const SegmentAssumption code = context.environment().assumptions.segments[reg::cs.number];
  if (!home || home == context.segment || code.kind == SegmentAssumption::Kind::Flat)
    return;
  if (!target.isDefined() && target.isCode() && target.type->isFar) // it may be defined anywhere
    return;
  const FrameId group = segmentation.groupOf(*context.segment);
  if (!segmentation.reaches(code.frame, *home) && !segmentation.reaches(group, *home))
    throw Error{msg::jumpFromData, {}, {}, "the label is in another segment; make it FAR"};
}

} // namespace omasm
