#include "Lower/RegisterCall.h"

#include "Lower/Messages.h"

namespace omasm {

using enum Mnemonic;
using Footing = StackMonitor::Footing;

constexpr uint64_t stackAlignment = 16;
/// No convention passes anything in it.
constexpr Register calleeRegister{RegisterClass::Qword, 11};

/// Whether it goes by way of a copy: for its address, or to be read in whole words.
static bool isCopied(const CallArgument &argument, ArgumentLocation location) {
  const uint32_t size = argument.type.size;
  return location.passing == Passing::Indirect || location.passing == Passing::Split ||
         (location.reg &&
          (argument.low || (!llvm::isPowerOf2_32(size) && !argument.operand.value.isRegister)));
}

/// `depth` bytes lie between the stack pointer and an aligned address.
void RegisterCall::allocate(uint64_t bytes, int64_t depth, CallSite &site) {
  site.callerPops = static_cast<int64_t>(llvm::alignTo(depth + bytes, stackAlignment)) - depth;
  stack.reserve(site.callerPops);
}

/// `depth` bytes lie below the return address, and `pushed` describes the first of them.
void RegisterCall::allocateInRegion(uint64_t bytes, ArrayRef<UnwindAction> pushed, int64_t depth,
                                    CallSite &site) {
  using enum UnwindAction::Kind;
  FrameNotes &region = monitor.openRegion(pushed, depth);
  site.region = &region;
  allocate(bytes, depth + slotSize, site);
  if (site.callerPops != 0)
    monitor.unwind.add(region, {Allocate, 0, static_cast<uint32_t>(site.callerPops)});
  monitor.unwind.endPrologue(region);
}

/// Aligns a stack pointer of which nothing is known. It is pushed twice, so that one of the copies
/// lies eight bytes above the aligned one, whichever way that goes. An argument that is reached
/// from the stack pointer goes by a copy of that in a register.
void RegisterCall::realign(uint64_t bytes, CallSite &site) {
  if (live.contains(stack.pointer)) {
    const Register anchor = stack.findFree(live | calleeRegister);
    if (!anchor)
      fail(msg::registerOverwritten);
    sink.emit(Mov, {anchor, stack.pointer});
    live |= anchor;
    for (CallArgument &argument : arguments)
      if (argument.registers.contains(stack.pointer))
        stack.rebase(argument, anchor);
  }
  sink.emit(Push, {stack.pointer});
  sink.emit(Push, stack.wordAt(0));
  sink.emit(And, {stack.pointer, -static_cast<int64_t>(stackAlignment)});
  allocate(bytes, 0, site);
  site.isRealigned = true;
}

void RegisterCall::makeRoom(uint64_t bytes, CallSite &site) {
  if (stack.isInRoutine)
    return allocateInRegion(bytes, {}, stack.depth - slotSize, site);
  const Footing footing = monitor.footing();
  if (footing == Footing::Fixed) {
    if (stack.depth != 0 || !monitor.reserve(bytes))
      throw Error{msg::noRoomForCall,
                  {},
                  {},
                  "the prologue must align the stack and leave " + std::to_string(bytes) +
                      " bytes at its end, or set a frame pointer"};
    return monitor.relyOn(0);
  }
  const std::optional<int64_t> depth = monitor.depth();
  if (footing == Footing::Unknown || !depth)
    return realign(bytes, site);
  monitor.relyOn(*depth);
  if (footing == Footing::Bare)
    allocateInRegion(bytes, monitor.pushed(), *depth + stack.depth, site);
  else if (*depth + stack.depth != 0 || !monitor.reserve(bytes))
    allocate(bytes, *depth + stack.depth, site);
}

void RegisterCall::addLoad(Register destination, const CallArgument &source) {
  moves.push_back({destination, source.registers});
  sources.push_back(source);
}

void RegisterCall::place(const CallArgument &argument, ArgumentLocation location,
                         int64_t copyOffset) {
  const auto offset = static_cast<int64_t>(location.offset);
  if (!isCopied(argument, location))
    return location.reg ? addLoad(location.reg, argument) : stack.store(offset, argument, live);
  stack.store(copyOffset, argument, live);
  CallArgument copy = stack.slotAt(copyOffset, location.second ? slotSize : location.size);
  copy.isAddress = location.passing == Passing::Indirect;
  if (!location.reg)
    return stack.store(offset, copy, live);
  addLoad(location.reg, copy);
  if (location.second)
    addLoad(location.second, stack.slotAt(copyOffset + slotSize, slotSize));
}

/// A value that must make way for others waits in a free register, or else on the stack.
void RegisterCall::loadRegisters(RegisterSet kept) {
  SmallVector<Register, 9> spare(stack.scratch);
  llvm::erase_if(spare, [&](Register reg) { return kept.contains(reg); });
  const RegisterSet all(stack.scratch);
  for (const MoveStep &step : sequenceMoves(moves, spare)) {
    const Register destination = moves[step.move].destination;
    CallArgument &source = sources[step.move];
    if (step.kind == MoveStep::Kind::Load) {
      stack.load(destination, source);
    } else if (step.temporary) {
      const bool isSpill = step.kind == MoveStep::Kind::Spill;
      stack.load(isSpill ? step.temporary : destination, source);
      source = {step.temporary, slotSize};
    } else if (step.kind == MoveStep::Kind::Spill) {
      stack.push(source, all);
    } else {
      const unsigned size = llvm::alignTo(source.type.size, slotSize);
      stack.load(destination, stack.slotAt(0, size));
      stack.drop(size);
    }
  }
}

CallSite RegisterCall::pass(const CallRequest &request, const CallLayout &layout) {
  monitor.checkCallee(request.convention);
  arguments.assign(request.arguments.begin(), request.arguments.end());
  live = request.live;
  RegisterSet overwritten = stack.pointer;
  uint64_t bytes = layout.stackSize;
  SmallVector<int64_t, 8> copyOffsets;
  for (const auto [argument, location] : llvm::zip_equal(arguments, layout.arguments)) {
    constexpr uint32_t largestArgument = 0xFFFF;
    if (argument.type.size > largestArgument)
      failAt(argument.text(), msg::argumentTooLarge, Twine(copyOffsets.size() + 1));
    live |= argument.registers;
    overwritten |= RegisterSet(location.reg) | location.second;
    monitor.noteUse(argument.operand.value);
    if (isCopied(argument, location))
      bytes = llvm::alignTo(bytes, stackAlignment);
    copyOffsets.push_back(static_cast<int64_t>(bytes));
    if (isCopied(argument, location))
      bytes += llvm::alignTo(argument.type.size, slotSize);
  }
  const bool movesCallee = request.live.overlaps(overwritten);
  if (movesCallee && !request.callee)
    fail(msg::registerOverwritten);
  if (movesCallee)
    arguments.push_back(*request.callee);

  CallSite site{
      .depthBefore = stack.depth, .isPreallocated = true, .vectorCount = layout.vectorCount};
  makeRoom(bytes, site);
  for (const auto [argument, location, offset] :
       llvm::zip(arguments, layout.arguments, copyOffsets))
    place(argument, location, offset);
  if (movesCallee) {
    addLoad(calleeRegister, arguments.back());
    site.callee = calleeRegister;
  }
  RegisterSet kept = request.live;
  for (const ArgumentLocation &location : layout.arguments)
    kept |= location.second;
  loadRegisters(kept);
  for (const ArgumentLocation &location : layout.arguments)
    if (location.passing == Passing::Twice)
      sink.emit(Movq, {location.second, location.reg});
  return site;
}

/// The flags are the callee's when it ends.
void RegisterCall::finish(const CallSite &site, Operand callee) {
  if (site.callee)
    callee = site.callee;
  if (site.vectorCount) {
    const Register count = reg::general(reg::A, 4);
    if ((RegisterSet(callee.value.base) | callee.value.index).contains(count)) {
      stack.load(calleeRegister, {callee, slotSize});
      callee = calleeRegister;
    }
    sink.emit(Mov, {count, int64_t{*site.vectorCount}});
  }
  sink.emit(Call, callee);
  if (site.isRealigned)
    sink.emit(Mov, {stack.pointer, stack.wordAt(site.callerPops + slotSize)});
  else
    stack.drop(site.callerPops);
  if (site.region && site.callerPops == 0) // the return address must lie within it
    sink.emit(Nop);
  if (site.region)
    monitor.unwind.closeRegion(*site.region);
  stack.depth = site.depthBefore;
}

} // namespace omasm
