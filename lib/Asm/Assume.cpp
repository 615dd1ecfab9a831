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
  // A segment that is yet to come can only be reached as flat memory is.
  if (tokens->isFreeName() && !tokens->meaning() && !tokens->is(Keyword::Flat)) {
    if (!tokens->spells("dgroup") || context.settings.model == MemoryModel::Flat)
      deferred.attempt(tokens, [](Evaluation &evaluation, Cursor name) { evaluation.parse(name); });
    tokens.take();
    return {Kind::Flat};
  }
  bool isAnyLabel = tokens.accept(Keyword::Seg);
  Value value = evaluator.parse(tokens);
  if (value.isFlat)
    return {Kind::Flat};
  if (!value.label || !(isAnyLabel || value.label->isSegment))
    fail(msg::segmentExpected);
  return {Kind::Segment, value.label->place.segment};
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
      context.changeEnvironment().assumptions.segments[reg.number] = assumption;
    }
  } while (tokens.accept(','));
  tokens.expectEnd();
}

} // namespace omasm
