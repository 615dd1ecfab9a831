#include "Lower/Unwind.h"

#include "Expr/Messages.h"
#include "Lower/FunctionSections.h"
#include "Lower/Messages.h"

namespace omasm {
namespace {

// What the fields of Windows' tables can hold.
constexpr uint32_t largestFrameOffset = 240;
constexpr uint32_t largestPrologue = 255;
constexpr uint32_t farthestEpilogue = 4095; // from the end of its procedure

UnwindAction::Kind actionOf(Keyword directive) {
  using Kind = UnwindAction::Kind;
  switch (directive) {
  case Keyword::PushReg:
    return Kind::Push;
  case Keyword::AllocStack:
    return Kind::Allocate;
  case Keyword::SetFrame:
    return Kind::SetFramePointer;
  case Keyword::SaveReg:
    return Kind::SaveRegister;
  case Keyword::SaveXmm128:
    return Kind::SaveVector;
  default:
    assert(directive == Keyword::PushFrame && "the other directives describe no instruction");
    return Kind::PushMachineFrame;
  }
}

uint8_t takeRegisterNumber(Cursor &tokens, RegisterClass wanted) {
  const Register reg = tokens->reg();
  if (reg.kind != wanted || reg.number >= 16)
    tokens.reject();
  tokens.take();
  return reg.number;
}

bool fitsAction(int64_t amount, UnwindAction::Kind kind) {
  if (kind == UnwindAction::Kind::SetFramePointer)
    return amount >= 0 && amount <= largestFrameOffset;
  return isNarrow(amount) && (amount != 0 || kind != UnwindAction::Kind::Allocate);
}

const Label &handlerNamed(const Identifier &name) {
  if (!name.symbol)
    fail(msg::undefinedSymbol, name.spelling());
  const auto *label = dyn_cast<Label>(name.symbol);
  if (!label)
    fail(msg::relocatableExpected, name.spelling());
  return *label;
}

} // namespace

FrameNotes &Unwind::open(const Label &procedure, const Identifier *handler) {
  return frames.emplace_back(&procedure, handler, context.sources.keep(context.origin.location));
}

void Unwind::describe(FrameNotes *frame, Keyword directive, Cursor tokens) {
  if (!frame)
    fail(msg::missingFrame);
  const Place here = frame->here();
  if (directive == Keyword::BeginEpilog) {
    tokens.expectEnd();
    if (leaving == frame) // it takes the place of the open one, whose size then says nothing
      frame->epilogues.back().end = {};
    frame->epilogues.push_back({here, here});
    leaving = frame;
    return;
  }

  const bool isLate = frame->prologueEnd.segment;
  if (directive == Keyword::EndProlog) {
    frame->prologueEnd = here;
    tokens.expectEnd();
  } else {
    auto &step = *context.arena.make<FrameNotes::Step>(here);
    deferred.attempt(tokens, [this, &step, directive](Evaluation &evaluation, Cursor operands) {
      step.action = parseAction(evaluation, directive, operands);
    });
    frame->steps.push_back(&step);
  }
  if (isLate)
    context.report(msg::afterPrologue);
}

void Unwind::ignore(Keyword directive, Cursor tokens) {
  Evaluation evaluation(evaluator, ForwardReferences::Refused);
  if (directive == Keyword::BeginEpilog || directive == Keyword::EndProlog)
    tokens.expectEnd();
  else
    parseAction(evaluation, directive, tokens);
  context.report(msg::outsideProcedure);
}

UnwindAction Unwind::parseAction(Evaluation &evaluation, Keyword directive, Cursor tokens) {
  using Kind = UnwindAction::Kind;
  UnwindAction action{actionOf(directive)};
  if (action.kind == Kind::PushMachineFrame)
    action.number = tokens.acceptWord("code");
  else if (action.kind == Kind::SaveVector)
    action.number = takeRegisterNumber(tokens, RegisterClass::Xmm);
  else if (action.kind != Kind::Allocate)
    action.number = takeRegisterNumber(tokens, RegisterClass::Qword);
  if (action.kind == Kind::PushMachineFrame || action.kind == Kind::Push) {
    tokens.expectEnd();
    return action;
  }

  if (action.kind != Kind::Allocate)
    tokens.expect(',');
  const Value operand = evaluation.parse(tokens);
  tokens.expectEnd();
  if (operand.isUnknown)
    return action;
  const int64_t amount = Operators::number(operand);
  if (!fitsAction(amount, action.kind))
    fail(msg::unwindAmountOutOfRange);
  if (amount % action.unit() != 0)
    fail(msg::misalignedUnwindOffset);
  action.amount = amount;
  return action;
}

void Unwind::extendEpilogue(x86::Mnemonic mnemonic) {
  assert(leaving && "an epilogue is open");
  leaving->epilogues.back().end = leaving->here();
  if (isExit(mnemonic))
    leaving = nullptr;
  else if (mnemonic != x86::Mnemonic::Pop)
    context.report(msg::notForEpilogue);
}

void Unwind::close(FrameNotes &frame) {
  frame.end = frame.here();
  frame.endLocation = context.sources.keep(context.origin.location);
  if (leaving == &frame) {
    leaving = nullptr;
    context.report(msg::unfinishedEpilogue);
  }
  if (!frame.prologueEnd.segment)
    fail(msg::missingEndProlog, frame.procedure->spelling());
}

UnwindFrame Unwind::measure(const FrameNotes &notes, SymbolResolver &resolver) const {
  const auto offsetOf = [&](Place place) {
    return static_cast<uint32_t>(place.offset() - notes.procedure->place.offset());
  };
  UnwindFrame frame{.procedure = resolver.symbolOf(*notes.procedure),
                    .size = offsetOf(notes.end),
                    .prologueSize = offsetOf(notes.prologueEnd)};
  frame.steps.reserve(notes.steps.size());
  for (const FrameNotes::Step *step : notes.steps)
    frame.steps.push_back({offsetOf(step->place), step->action});
  const auto isTooFar = [](const UnwindFrame::Step &step) { return step.offset > largestPrologue; };
  const bool isElf = context.options.target.isElf(); // whose tables have no such limits
  if (!isElf && (frame.prologueSize > largestPrologue || llvm::any_of(frame.steps, isTooFar)))
    throw Error{.message = msg::prologueTooLong, .place = notes.endLocation};
  if (notes.handler && isElf)
    throw Error{msg::notInElf, "FRAME with a handler", {}, "only Windows calls such a handler"};
  if (notes.handler)
    frame.handler = resolver.symbolOf(handlerNamed(*notes.handler));

  for (const auto &[start, end] : notes.epilogues) {
    const uint32_t offset = offsetOf(start);
    frame.epilogues.push_back({offset, (end.segment ? offsetOf(end) : frame.size) - offset});
    if (!isElf && frame.size - offset > farthestEpilogue) {
      context.diagnostics.report({msg::epilogueTooFar}, notes.endLocation);
      frame.epilogues.clear();
      break;
    }
  }
  return frame;
}

std::vector<UnwindFrame> Unwind::finish(SymbolResolver &resolver) const {
  std::vector<UnwindFrame> finished;
  finished.reserve(frames.size());
  for (const FrameNotes &notes : frames) {
    try {
      finished.push_back(measure(notes, resolver));
    } catch (const Error &error) {
      context.diagnostics.report(error, notes.location);
    }
  }
  return finished;
}

} // namespace omasm
