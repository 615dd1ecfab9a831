#include "Asm/Assume.h"

#include "Asm/Messages.h"
#include "Expr/Messages.h"

namespace omasm {

SegmentAssumption Assume::parseSegment(Cursor &tokens) {
  using Kind = SegmentAssumption::Kind;
  if (tokens.acceptWord("nothing"))
    return {};
  if (tokens.acceptWord("error"))
    return {Kind::Error};
  const bool isOfLabel = tokens.accept(Keyword::Seg);
  if (tokens->isFreeName() && !tokens->meaning() && !tokens->is(Keyword::Flat)) {
    if (!tokens->spells("dgroup") || context.settings.model == MemoryModel::Flat ||
        context.usesFrames())
      deferred.attempt(tokens, [](Evaluation &evaluation, Cursor name) { evaluation.parse(name); });
    const Identifier &name = *tokens.take().name;
    if (!context.usesFrames()) // a segment that is yet to come is reached as flat memory is
      return {Kind::Flat};
    return {Kind::Segment, context.segmentation.frameNamed(name), isOfLabel};
  }
  Value value = evaluator.parse(tokens);
  if (value.isFlat)
    return {Kind::Flat};
  if (!value.label || !(isOfLabel || value.part == Value::Part::Segment))
    fail(msg::segmentExpected);
  Segmentation &segmentation = context.segmentation;
  const Segment *home = segmentation.homeOf(*value.label);
  if (!home)
    return {Kind::Segment, segmentation.frameNamed(*value.label->name), isOfLabel};
  const FrameId group =
      isOfLabel && !context.settings.masm51 ? segmentation.groupOf(*home) : FrameId::Usual;
  if (group != FrameId::Usual)
    return {Kind::Segment, group, isOfLabel};
  return {Kind::Segment, segmentation.frameNamed(*context.identifiers.intern(home->name)),
          isOfLabel};
}

/// CS holds the current segment or its group, whatever the program says.
bool Assume::canHoldCode(SegmentAssumption assumption) const {
  const Segmentation &segmentation = context.segmentation;
  return !context.usesFrames() || !context.segment || !segmentation.labelOf(assumption.frame) ||
         segmentation.reaches(assumption.frame, *context.segment);
}

void Assume::assumeGeneral(Register reg, Cursor &tokens) {
  const Type *type = nullptr;
  bool isForbidden = tokens.acceptWord("error");
  if (!isForbidden && !tokens.acceptWord("nothing")) {
    type = typeParser.parse(tokens);
    if (type->size != reg.size())
      fail(msg::wrongSizeForRegister);
  }
  Assumptions &assumptions = context.changeEnvironment().assumptions;
  assumptions.types[reg.number] = type;
  assumptions.forbidden[reg.number] &= ~Assumptions::bytesOf(reg);
  assumptions.forbidden[reg.number] |= isForbidden ? Assumptions::bytesOf(reg) : 0;
}

void Assume::apply(Cursor tokens) {
  do {
    if (tokens.acceptWord("nothing")) {
      context.changeEnvironment().assumptions = {};
      continue;
    }
    Register reg = tokens->reg();
    if (!reg.isGeneral() && reg.kind != RegisterClass::Segment)
      tokens.reject();
    tokens.take();
    tokens.expect(':');
    if (reg.isGeneral()) {
      assumeGeneral(reg, tokens);
    } else {
      SegmentAssumption assumption = parseSegment(tokens);
      if (reg == reg::cs && !canHoldCode(assumption))
        context.report(msg::cannotAssumeCode);
      else
        context.changeEnvironment().assumptions.segments[reg.number] = assumption;
    }
  } while (tokens.accept(','));
  tokens.expectEnd();
}

} // namespace omasm
