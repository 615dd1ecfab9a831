#include "Lower/StackMonitor.h"

#include "Lower/FunctionSections.h"
#include "Lower/Messages.h"

namespace omasm {

using x86::Mnemonic;

static bool isStackPointer(Register reg) { return reg.isGeneral() && reg.number == reg::SP; }

void StackMonitor::enter(const Label &label, Footing footing, uint32_t fixedRoom) {
  procedure = &label;
  kind = footing;
  events.clear();
  actions.clear();
  currentDepth = 0;
  branchDepth.reset();
  // Linux starts a program with no return address.
  isLost = context.options.target.isElf() && label.spelling() == "_start";
  hasMoved = false;
  hasCalled = false;
  isSplit = false;
  room = footing == Footing::Reserved ? largestReserve : fixedRoom;
  outgoing = 0;
  lowestUse = INT64_MAX;
}

/// The room for calls is what the prologue allocates last, below any register that it saves there.
void StackMonitor::enter(const FrameNotes &frame) {
  using enum UnwindAction::Kind;
  uint64_t size = slotSize;
  uint32_t unused = 0;
  uint32_t lowestSave = UINT32_MAX;
  for (const FrameNotes::Step *step : frame.steps) {
    const UnwindAction action = step->action;
    if (action.kind == SetFramePointer)
      return enter(*frame.procedure, Footing::Unknown);
    if (action.kind == SaveRegister || action.kind == SaveVector) {
      lowestSave = std::min(lowestSave, action.amount);
      continue;
    }
    if (action.kind == PushMachineFrame) // which starts aligned, and has five or six slots
      size = slotSize * (1 + action.number);
    else
      size += action.kind == Push ? slotSize : action.amount;
    unused = action.kind == Allocate ? unused + action.amount : 0;
  }
  enter(*frame.procedure, Footing::Fixed, std::min(unused, lowestSave));
  if (isLost || size % (2 * slotSize) != 0)
    room.reset();
}

void StackMonitor::protect(const CallingConvention &own, RegisterSet saved) {
  convention = &own;
  savedRegisters = saved;
}

void StackMonitor::checkCallee(const CallingConvention &callee) const {
  if (!convention || convention == &callee)
    return;
  std::string missing;
  for (const RegisterClass family : {RegisterClass::Qword, RegisterClass::Xmm}) {
    for (Register reg{family, 0}; reg.number < 16; ++reg.number)
      if (convention->preserves(reg) && !callee.preserves(reg) && !savedRegisters.contains(reg))
        missing += " " + spelling(reg).str();
  }
  if (!missing.empty())
    throw Error{msg::callChangesPreserved, {}, {}, "write USES" + missing};
}

void StackMonitor::leave() {
  if (hasMoved)
    checkPaths();
  if (kind == Footing::Fixed && outgoing != 0 && lowestUse < outgoing)
    context.report({msg::noRoomForCall,
                    {},
                    {},
                    "its calls need the lowest " + std::to_string(outgoing) +
                        " bytes of the frame, and the procedure uses some of them"});
  procedure = nullptr;
  convention = nullptr;
  kind = Footing::Unknown;
  hasMoved = false;
  isSplit = false;
}

StackMonitor::Footing StackMonitor::footing() const { return isHere() ? kind : Footing::Unknown; }

std::optional<int64_t> StackMonitor::depth() const {
  if (isLost || currentDepth < 0 || currentDepth % slotSize != 0 ||
      branchDepth.value_or(currentDepth) != currentDepth)
    return std::nullopt;
  return currentDepth;
}

void StackMonitor::relyOn(int64_t depth) {
  events.push_back({.kind = Event::Kind::Call,
                    .place = emitter.here(),
                    .amount = depth,
                    .location = context.sources.keep(context.origin.location)});
}

bool StackMonitor::reserve(uint64_t bytes) {
  if (!room || bytes > *room)
    return false;
  outgoing = std::max<uint32_t>(outgoing, bytes);
  return true;
}

FrameNotes &StackMonitor::openRegion(ArrayRef<UnwindAction> pushed, int64_t depth) {
  using enum UnwindAction::Kind;
  isSplit = isHere();
  FrameNotes &region = unwind.openRegion((isHere() ? procedure->spelling() : "omasm") + "@call");
  int64_t undescribed = depth;
  for (const UnwindAction action : pushed) {
    unwind.add(region, action);
    undescribed -= action.kind == Push ? slotSize : action.amount;
  }
  if (undescribed > 0)
    unwind.add(region, {Allocate, 0, static_cast<uint32_t>(undescribed)});
  return region;
}

bool StackMonitor::isLeaf() const {
  const auto leaves = [this](const Event &event) {
    return event.kind != Event::Kind::Return && eventAt(event) == events.size();
  };
  return isHere() && !hasCalled && !hasMoved && lowestUse == INT64_MAX &&
         llvm::none_of(events, leaves);
}

void StackMonitor::noteUse(const Value &operand) {
  if (isStackPointer(operand.base))
    lowestUse = std::min(lowestUse, operand.number);
}

void StackMonitor::noteLoss() {
  events.push_back({Event::Kind::Loss, emitter.here()});
  isLost = true;
  hasMoved = true;
}

void StackMonitor::noteMove(int64_t bytes, Register pushedRegister) {
  using enum UnwindAction::Kind;
  events.push_back({Event::Kind::Move, emitter.here(), bytes});
  currentDepth += bytes;
  hasMoved = true;
  if (pushedRegister.kind == RegisterClass::Qword && !isStackPointer(pushedRegister))
    actions.push_back({Push, pushedRegister.number});
  else if (bytes > 0)
    actions.push_back({Allocate, 0, static_cast<uint32_t>(bytes)});
  while (bytes < 0 && !actions.empty()) {
    const UnwindAction last = actions.pop_back_val();
    bytes += last.kind == Push ? slotSize : last.amount;
    if (bytes > 0)
      actions.push_back({Allocate, 0, static_cast<uint32_t>(bytes)});
  }
  constexpr size_t mostActions = 64; // what one table can describe
  isLost |= bytes % slotSize != 0 || actions.size() > mostActions;
}

void StackMonitor::noteTransfer(Mnemonic mnemonic, const Label *target, const Identifier *name) {
  using enum Event::Kind;
  if (mnemonic == Mnemonic::Call) {
    hasCalled = true;
    if (name || (target && target->isDefined() && !target->isProcedure)) {
      events.push_back({LocalCall, emitter.here(), slotSize, target, name});
      hasMoved = true;
    }
    return;
  }
  const auto which = mnemonic == Mnemonic::Jmp ? Jump : isExit(mnemonic) ? Return : Branch;
  events.push_back({which, emitter.here(), 0, target, name});
  if (which == Return)
    return;
  isLost |= branchDepth.value_or(currentDepth) != currentDepth && kind != Footing::Fixed;
  branchDepth = currentDepth;
}

void StackMonitor::noteJump(Mnemonic mnemonic, const Label &target) {
  if (isHere())
    noteTransfer(mnemonic, &target, nullptr);
}

/// A callee owns the bottom of a generated frame, also when the program calls it by hand. So no
/// local may lie in the home slots, or where the program stores a further argument.
void StackMonitor::reserveForOwnCalls(Mnemonic mnemonic, ArrayRef<Value> operands) {
  if (kind != Footing::Reserved || currentDepth != 0)
    return;
  if (mnemonic == Mnemonic::Call)
    reserve(convention->layOut({}, /*isVariadic=*/false).stackSize);
  if (!operands.empty() && operands[0].isMemory() && isStackPointer(operands[0].base) &&
      operands[0].number >= 0 && operands[0].certainty == Certainty::Certain)
    reserve(operands[0].number + std::max<int64_t>(operands[0].size(), slotSize));
}

/// What an instruction that names the stack pointer first takes from it, if that is a constant.
static std::optional<int64_t> growthOf(Mnemonic mnemonic, const Value &source) {
  using enum Mnemonic;
  if (source.certainty != Certainty::Certain || source.label || !llvm::isInt<32>(source.number))
    return std::nullopt;
  if (mnemonic == Lea && isStackPointer(source.base) && !source.index)
    return -source.number;
  if ((mnemonic == Add || mnemonic == Sub) && source.isImmediate())
    return mnemonic == Sub ? source.number : -source.number;
  return std::nullopt;
}

void StackMonitor::noteInstruction(Mnemonic mnemonic, ArrayRef<Value> operands, const Token &target,
                                   const Evaluator &evaluator) {
  using enum Mnemonic;
  if (!isHere())
    return;
  const auto isPointer = [](const Value &value) {
    return value.isRegister && isStackPointer(value.base);
  };
  const bool namesPointer = !operands.empty() && isPointer(operands[0]);
  for (const Value &operand : operands.drop_front(namesPointer ? 1 : 0))
    noteUse(operand);
  reserveForOwnCalls(mnemonic, operands);

  if (isExit(mnemonic) || x86::isBranch(mnemonic)) {
    const Value callee = operands.empty() ? Value() : operands[0];
    if (target.is(Keyword::Forward))
      return noteTransfer(mnemonic, evaluator.anonymous.next, nullptr);
    return noteTransfer(mnemonic, callee.isImmediate() ? callee.label : nullptr,
                        callee.isUnknown ? target.identifier() : nullptr);
  }
  const bool isSingle = operands.size() == 1;
  if (mnemonic == Pushfq || (mnemonic == Push && isSingle && operands[0].size() != 2))
    return noteMove(slotSize, isSingle && operands[0].isRegister ? operands[0].base : Register());
  if (mnemonic == Popfq ||
      (mnemonic == Pop && isSingle && operands[0].size() != 2 && !namesPointer))
    return noteMove(-slotSize);
  if (namesPointer && operands.size() == 2 && operands[0].size() == slotSize)
    if (const std::optional<int64_t> bytes = growthOf(mnemonic, operands[1]))
      return noteMove(*bytes);
  if (llvm::is_contained({Push, Pushw, Pushd, Pop, Pushf, Popf, Enter, Leave}, mnemonic) ||
      (namesPointer && mnemonic != Cmp && mnemonic != Test) ||
      (mnemonic == Xchg && llvm::any_of(operands, isPointer)))
    noteLoss();
}

/// The index of the first event at a jump's target, or one past the last if that lies elsewhere.
size_t StackMonitor::eventAt(const Event &transfer) const {
  const Label *target =
      transfer.name ? dyn_cast_or_null<Label>(transfer.name->symbol) : transfer.target;
  const auto order = [](Place place) { return std::pair(place.fragments, place.bytes); };
  if (!target || target->place.segment != procedure->place.segment || target->isProcedure ||
      order(target->place) < order(procedure->place))
    return events.size();
  const auto isBefore = [&](const Event &event) {
    return order(event.place) < order(target->place);
  };
  return llvm::partition_point(events, isBefore) - events.begin();
}

/// Finds the depth before each event. It is not yet seen, or one number, or it varies.
void StackMonitor::checkPaths() {
  using enum Event::Kind;
  constexpr int64_t unseen = INT64_MIN;
  constexpr int64_t varies = INT64_MAX;
  std::vector<int64_t> depths(events.size(), unseen);
  SmallVector<size_t> changed;
  const auto reach = [&](size_t index, int64_t depth) {
    if (index >= events.size() || depths[index] == depth || depths[index] == varies)
      return;
    depths[index] = depths[index] == unseen ? depth : varies;
    changed.push_back(index);
  };
  // An indirect jump is taken to lead to the code that no other path reaches.
  const auto reachUnseen = [&](int64_t depth) {
    for (size_t index = 1; index < events.size(); ++index)
      if (events[index - 1].kind == Jump || events[index - 1].kind == Return)
        if (depths[index] == unseen)
          reach(index, depth);
  };
  std::optional<int64_t> indirectDepth;
  reach(0, 0);
  while (!changed.empty()) {
    const size_t index = changed.pop_back_val();
    const Event &event = events[index];
    const int64_t before = depths[index];
    const int64_t after = before == varies || event.kind == Loss ? varies : before + event.amount;
    if (event.kind != Jump && event.kind != Return)
      reach(index + 1, event.kind == Move || event.kind == Loss ? after : before);
    if (event.kind == Jump && !event.target && !event.name)
      indirectDepth = indirectDepth.value_or(after) == after ? after : varies;
    else if (event.kind == Jump || event.kind == Branch || event.kind == LocalCall)
      reach(eventAt(event), after);
    if (changed.empty() && indirectDepth)
      reachUnseen(*std::exchange(indirectDepth, std::nullopt));
  }
  for (const auto [event, depth] : llvm::zip_equal(events, depths)) {
    if (event.kind == Call && depth != unseen && depth != event.amount)
      return context.diagnostics.report(
          {msg::stackVaries, {}, {}, "keep the value in a LOCAL, or pop it before the jump"},
          event.location);
  }
}

} // namespace omasm
