// One call by a convention that passes arguments in registers, and wants the stack aligned.
//
//   1. Find room at the stack pointer: the frame's own, or else new room for this call alone.
//   2. Store the arguments that go there, and the copies of structures. Every register still holds
//      what the program left in it.
//   3. Load the registers, as one parallel move.
#pragma once

#include "Lower/CallBuilder.h"

namespace omasm {

class RegisterCall {
public:
  RegisterCall(CodeSink &sink, Stack &stack) : sink(sink), stack(stack) {}

  CallSite pass(const CallRequest &request, const CallLayout &layout);
  void finish(const CallSite &site, Operand callee);

private:
  void makeRoom(uint64_t bytes, CallSite &site);
  void allocate(uint64_t bytes, int64_t depth, CallSite &site);
  void allocateInRegion(uint64_t bytes, ArrayRef<UnwindAction> pushed, int64_t depth,
                        CallSite &site);
  void realign(uint64_t bytes, CallSite &site);
  void place(const CallArgument &argument, ArgumentLocation location, int64_t copyOffset);
  void addLoad(Register destination, const CallArgument &source);
  void loadRegisters(RegisterSet kept);

  CodeSink &sink;
  Stack &stack;
  StackMonitor &monitor = sink.stackMonitor();
  SmallVector<CallArgument, 8> arguments; // the last may be the callee
  RegisterSet live;
  SmallVector<Move, 8> moves;
  SmallVector<CallArgument, 8> sources; // of the moves
};

} // namespace omasm
