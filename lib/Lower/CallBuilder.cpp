#include "Lower/CallBuilder.h"

#include "Lower/RegisterCall.h"

#include "llvm/Support/Alignment.h"

namespace omasm {

CallLayout CallBuilder::layOut(const CallRequest &request) {
  ArgumentTypes types;
  for (const CallArgument &argument : request.arguments)
    types.push_back(argument.type);
  return request.convention.layOut(types, request.isVariadic);
}

void CallBuilder::call(const Operand &callee, CallRequest request) {
  CallArgument target(callee, stack.wordSize);
  target.depth = stack.depth;
  request.callee = &target;
  request.live |= target.registers;
  finish(pass(request), callee);
}

CallSite CallBuilder::pass(const CallRequest &request) {
  return pass(request,
              [&](size_t index, RegisterSet live) { stack.push(request.arguments[index], live); });
}

CallSite CallBuilder::pass(const CallRequest &request, Pusher push) {
  return place(request, layOut(request), push);
}

/// The stack counts as aligned at depth 0.
CallSite CallBuilder::place(const CallRequest &request, const CallLayout &layout, Pusher push) {
  if (layout.isPreallocated)
    return RegisterCall(sink, stack).pass(request, layout);
  struct Turn {
    size_t index;
    RegisterSet live; // what is still to be read after it
  };
  const size_t count = request.arguments.size();
  RegisterSet live = request.live;
  bool usesRegisters = false;
  for (size_t index = 0; index < count; ++index) {
    if (layout.arguments[index].reg) {
      live |= request.arguments[index].registers;
      usesRegisters = true;
    }
  }
  SmallVector<Turn, 12> lastToFirst;
  for (size_t turn = 0; turn < count; ++turn) {
    const size_t index = layout.isLeftToRight ? count - 1 - turn : turn;
    if (layout.arguments[index].reg)
      continue;
    lastToFirst.push_back({index, live});
    live |= request.arguments[index].registers;
  }

  const int32_t depthBefore = stack.depth;
  const uint64_t padding = llvm::offsetToAlignment(
      depthBefore + layout.stackSize, llvm::Align(request.convention.stackAlignment()));
  stack.reserve(padding);
  uint64_t unfilled = layout.stackSize;
  for (const Turn &turn : llvm::reverse(lastToFirst)) {
    const ArgumentLocation &location = layout.arguments[turn.index];
    assert(location.offset + location.size == unfilled && "stack arguments must be adjacent");
    push(turn.index, turn.live);
    unfilled = location.offset;
  }
  stack.reserve(unfilled);
  if (usesRegisters)
    loadRegisters(request, layout);
  return {depthBefore, static_cast<int64_t>(padding + layout.stackSize - layout.calleePops), {}};
}

void CallBuilder::loadRegisters(const CallRequest &request, const CallLayout &layout) {
  SmallVector<Move, 6> moves;
  SmallVector<const CallArgument *, 6> sources;
  for (auto [argument, location] : llvm::zip_equal(request.arguments, layout.arguments)) {
    if (!location.reg)
      continue;
    assert(!request.live.contains(location.reg) && "an argument would overwrite the callee");
    moves.push_back({location.reg, argument.registers});
    sources.push_back(&argument);
  }
  SmallVector<Register, 8> spare(request.convention.scratch());
  llvm::erase_if(spare, [&](Register reg) { return request.live.contains(reg); });

  for (const MoveStep &step : sequenceMoves(moves, spare)) {
    const Register destination = moves[step.move].destination;
    const CallArgument &source = *sources[step.move];
    if (step.kind == MoveStep::Kind::Load)
      stack.load(destination, source);
    else if (step.kind == MoveStep::Kind::Spill && step.temporary)
      stack.load(step.temporary, source);
    else if (step.kind == MoveStep::Kind::Spill)
      stack.push(source, RegisterSet(stack.scratch));
    else if (step.temporary)
      sink.emit(Mnemonic::Mov, {destination, step.temporary});
    else
      stack.popWord(destination);
  }
}

void CallBuilder::adjust(const Operand &pointer, int32_t adjustment) {
  if (adjustment != 0)
    sink.emit(Mnemonic::Add, {pointer, adjustment});
}

/// Pushes the last argument by way of a register, and gives that. The program's own register
/// serves if it need not change.
Register CallBuilder::pushObject(const CallArgument &object, int32_t adjustment) {
  const Value &value = object.operand.value;
  const bool isInRegister = value.isRegister && value.base.isGeneral() &&
                            value.size() == stack.wordSize && value.base != stack.pointer;
  Register holder = stack.scratch[0];
  if (adjustment != 0)
    holder = stack.scratch[1];
  else if (isInRegister)
    holder = value.base;
  stack.load(holder, object);
  adjust(holder, adjustment);
  stack.pushWord(holder);
  return holder;
}

CallSite CallBuilder::passToMethod(const CallRequest &request, int32_t adjustment) {
  const CallLayout layout = layOut(request);
  const ArgumentLocation &location = layout.arguments.front();
  Register object = location.reg;
  CallSite site = place(request, layout, [&](size_t index, RegisterSet live) {
    if (index != 0)
      stack.push(request.arguments[index], live);
    else if (layout.isLeftToRight)
      stack.push(request.arguments[index], live | RegisterSet(stack.scratch));
    else
      object = pushObject(request.arguments[index], adjustment);
  });
  if (location.reg) {
    adjust(object, adjustment);
  } else if (layout.isLeftToRight) { // the other arguments have come since
    const Operand slot = stack.wordAt(static_cast<int64_t>(location.offset));
    object = stack.scratch.front();
    adjust(slot, adjustment);
    sink.emit(Mnemonic::Mov, {object, slot});
  }
  site.object = object;
  return site;
}

void CallBuilder::finish(const CallSite &site, const Operand &callee) {
  if (site.isPreallocated)
    return RegisterCall(sink, stack).finish(site, callee);
  sink.emit(Mnemonic::Call, callee);
  adjust(stack.pointer, static_cast<int32_t>(site.callerPops));
  stack.depth = site.depthBefore;
}

} // namespace omasm
