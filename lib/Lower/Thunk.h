// The inside of a short generated routine that mostly hands its arguments on to another. It knows
// where its own convention has put them, so the same steps serve every convention:
//
//   Thunk thunk(calls, abi.helperCall(), types);
//   thunk.adjustObject(-8);                          sub dword ptr [esp+4], 8
//   thunk.tailCall({method, convention});            jmp method
//
// The first argument is called the object.
#pragma once

#include "Lower/CallBuilder.h"
#include "Lower/FrameBuilder.h"

namespace omasm {

struct Callee {
  Operand operand;
  const CallingConvention &convention;
  bool isVariadic = false;
};

class Thunk {
public:
  /// Begins at the routine's first instruction.
  Thunk(CallBuilder &calls, const CallingConvention &convention, ArrayRef<ArgumentType> types,
        bool isVariadic = false);
  ~Thunk();
  Thunk(const Thunk &) = delete;
  Thunk &operator=(const Thunk &) = delete;

  const CallArgument &object() const { return arguments.front(); }
  ArrayRef<CallArgument> incoming() const { return arguments; }
  /// Gives a register with the object: the one that it came in, or else `preferred`.
  Register objectIn(Register preferred);
  /// A scratch register that holds no argument, and that no call returns its result in.
  Register temporary() const;
  void adjustObject(int32_t adjustment);
  /// Makes a register the first argument, ahead of those that have come.
  void prependObject(Register object);
  /// Rearranges the arguments in place, for a convention that differs only in where the object is.
  void switchTo(const CallingConvention &other);
  /// Moves any arguments from registers to the stack, so that they outlast a call.
  void spillArguments();

  /// Calls with copies of the arguments.
  void call(const Callee &callee);
  /// The same within a frame, which makes up for a callee that removes other bytes than it should.
  void callInFrame(const Callee &callee);
  /// Whether the arguments are just where `callee` wants them, and it would return as this must.
  bool canJumpTo(const Callee &callee) const;
  /// Ends the routine with a jump if it can, and else with a call.
  void tailCall(const Callee &callee);
  void leave();
  /// Leaves with the object as the result.
  void returnObject();

private:
  void locateArguments();

  CallBuilder &calls;
  const CallingConvention &convention;
  Stack &stack;
  FrameBuilder frames;
  ArgumentTypes types;
  CallLayout layout;
  CallArguments arguments;
  int32_t outerDepth = stack.depth;
  bool wasInRoutine = stack.isInRoutine;
  unsigned spilledWords = 0;
};

} // namespace omasm
