// Emits every call that the assembler makes: those of INVOKE, of the object words, and of thunks.
//
// The convention says where the arguments go. Those on the stack are pushed first, while all
// registers still hold what the program left in them. Those in registers follow as one parallel
// move. RegisterCall does the same for 64-bit code, which stores and does not push.
// The call is in two halves, so that a method can be looked up between them:
//
//   CallSite site = calls.passToMethod(call, 0);    push count / push ebx
//   ...                                             mov eax, [ebx+4]
//   calls.finish(site, entry);                      call [eax+8]
#pragma once

#include "Lower/ParallelMove.h"
#include "Lower/Stack.h"

namespace omasm {

struct CallRequest {
  const CallingConvention &convention;
  ArrayRef<CallArgument> arguments;
  bool isVariadic = false;
  RegisterSet live; // what the operand of CALL reads
  /// That operand. With it, the arguments may take the registers that it reads.
  const CallArgument *callee = nullptr;
};

/// A call whose arguments are in place.
struct CallSite {
  int32_t depthBefore;
  int64_t callerPops;
  Register object; // of a method: a register that holds the first argument
  // These are for register conventions.
  bool isPreallocated = false;
  Register callee;                    // if it has had to make way for the arguments
  std::optional<uint8_t> vectorCount; // for AL
  bool isRealigned = false;           // so the stack pointer has been saved above the arguments
  FrameNotes *region = nullptr;       // if the call has unwind data of its own
};

class CallBuilder {
public:
  /// Pushes the argument with this index, and keeps the registers in the set.
  using Pusher = llvm::function_ref<void(size_t, RegisterSet)>;

  CallBuilder(Context &context, CodeSink &sink) : sink(sink), stack(context, sink) {}

  void call(const Operand &callee, CallRequest request);

  CallSite pass(const CallRequest &request);
  /// The same, but `push` chooses the instructions for the arguments on the stack.
  CallSite pass(const CallRequest &request, Pusher push);
  /// The same, for a call through its first argument, to which `adjustment` is added.
  CallSite passToMethod(const CallRequest &request, int32_t adjustment);
  void finish(const CallSite &site, const Operand &callee);

  CodeSink &sink;
  Stack stack;

private:
  static CallLayout layOut(const CallRequest &request);
  CallSite place(const CallRequest &request, const CallLayout &layout, Pusher push);
  void loadRegisters(const CallRequest &request, const CallLayout &layout);
  Register pushObject(const CallArgument &object, int32_t adjustment);
  void adjust(const Operand &pointer, int32_t adjustment);
};

} // namespace omasm
