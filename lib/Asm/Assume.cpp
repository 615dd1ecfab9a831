#include "Asm/Assume.h"

#include "Asm/Messages.h"
#include "Expr/Messages.h"

namespace omasm {

static SegmentAssumption parseSegment(Core &core, Cursor &tokens) {
  using Kind = SegmentAssumption::Kind;
  if (tokens.acceptWord("nothing"))
    return {};
  if (tokens.acceptWord("error"))
    return {Kind::Error};
  // A segment that is yet to come can only be reached as flat memory is.
  if (tokens->isFreeName() && !tokens->meaning() && !tokens->is(Keyword::Flat)) {
    if (!tokens->spells("dgroup") || core.context.settings.model == MemoryModel::Flat)
      core.deferred.attempt(tokens, [&core](Cursor name) { core.evaluator.parse(name); });
    tokens.take();
    return {Kind::Flat};
  }
  bool isAnyLabel = tokens.accept(Keyword::Seg);
  Value value = core.evaluator.parse(tokens);
  if (value.isFlat)
    return {Kind::Flat};
  if (!value.label || !(isAnyLabel || value.label->isSegment))
    fail(msg::segmentExpected);
  return {Kind::Segment, value.label->place.segment};
}

static void assumeGeneral(Core &core, Register reg, Cursor &tokens) {
  const Type *type = nullptr;
  bool isForbidden = tokens.acceptWord("error");
  if (!isForbidden && !tokens.acceptWord("nothing")) {
    type = core.typeParser.parse(tokens);
    if (type->size != reg.size())
      fail(msg::wrongSizeForRegister);
  }
  Assumptions &assumptions = core.context.changeEnvironment().assumptions;
  assumptions.types[reg.number] = type;
  assumptions.forbidden[reg.number] &= ~Assumptions::bytesOf(reg);
  assumptions.forbidden[reg.number] |= isForbidden ? Assumptions::bytesOf(reg) : 0;
}

void assume(Core &core, Cursor tokens) {
  do {
    if (tokens.acceptWord("nothing")) {
      core.context.changeEnvironment().assumptions = {};
      continue;
    }
    Register reg = tokens->reg();
    if (!reg.isGeneral() && reg.kind != RegisterClass::Segment)
      tokens.reject();
    tokens.take();
    tokens.expect(':');
    if (reg.isGeneral()) {
      assumeGeneral(core, reg, tokens);
    } else {
      SegmentAssumption assumption = parseSegment(core, tokens);
      core.context.changeEnvironment().assumptions.segments[reg.number] = assumption;
    }
  } while (tokens.accept(','));
  tokens.expectEnd();
}

} // namespace omasm
