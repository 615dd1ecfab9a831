#include "Lower/Unwind.h"

#include "Expr/Messages.h"
#include "Lower/Messages.h"

namespace omasm {

constexpr uint32_t largestFrameOffset = 240;

UnwindFrame &Unwind::open(const Label &procedure, const Identifier *handler) {
  return frames.emplace_back(&procedure, handler, context.sources.keep(context.origin.location));
}

Place Unwind::placeIn(const UnwindFrame &frame) const {
  if (context.segment != frame.procedure->place.segment)
    fail(msg::frameLeavesSegment, frame.procedure->spelling());
  return emitter.here();
}

void Unwind::describe(UnwindFrame *frame, Keyword directive, Cursor tokens) {
  if (!frame)
    fail(msg::missingFrame);
  if (directive ==
      Keyword::BeginEpilog) // with this version of the tables, Windows finds them itself
    return tokens.expectEnd();
  if (frame->prologueEnd.segment)
    fail(msg::afterPrologue);
  if (directive == Keyword::EndProlog) {
    frame->prologueEnd = placeIn(*frame);
    return tokens.expectEnd();
  }
  const auto isSame = [&](const UnwindStep *step) { return step->directive == directive; };
  if (directive == Keyword::SetFrame && llvm::any_of(frame->steps, isSame))
    fail(msg::secondFrameRegister);
  UnwindStep &step = *context.arena.make<UnwindStep>(directive, placeIn(*frame));
  deferred.attempt(tokens, [this, &step](Cursor operands) { parseOperands(step, operands); });
  frame->steps.push_back(&step);
}

void Unwind::parseOperands(UnwindStep &step, Cursor tokens) {
  using enum Keyword;
  if (step.directive == PushFrame) {
    step.number = tokens.acceptWord("code");
    return tokens.expectEnd();
  }
  if (step.directive != AllocStack) {
    const Value operand = evaluator.parse(tokens);
    const Register reg = operand.isRegister ? operand.base : Register{};
    // To Windows, a frame register of 0 means that there is none.
    if (reg.kind != (step.directive == SaveXmm128 ? RegisterClass::Xmm : RegisterClass::Qword) ||
        reg.number >= 16 || (step.directive == SetFrame && reg.number == reg::A))
      fail(msg::invalidRegisterUse);
    step.number = reg.number;
    if (step.directive == PushReg)
      return tokens.expectEnd();
    tokens.expect(',');
  }
  const int64_t amount = evaluator.parseNumber(tokens);
  tokens.expectEnd();
  if (amount < 0)
    fail(msg::negativeCount);
  if (amount > (step.directive == SetFrame ? largestFrameOffset : UINT32_MAX))
    fail(msg::constantTooLarge);
  if (amount % step.unit() != 0)
    fail(msg::misalignedUnwindOffset);
  step.amount = amount;
}

void Unwind::close(UnwindFrame &frame) {
  frame.end = placeIn(frame);
  if (!frame.prologueEnd.segment)
    fail(msg::missingEndProlog, frame.procedure->spelling());
}

} // namespace omasm
