// Follows the stack pointer through a 64-bit procedure, so that a generated call knows how to align
// it and where its arguments may go.
//
// The source is read once, so a call relies on the instructions above it. If those leave any doubt,
// it aligns the stack at run time. A jump from further down may still reach it with another depth;
// ENDP follows every path, and reports that.
#pragma once

#include "Expr/Value.h"
#include "Lower/UnwindWriter.h"

namespace omasm {

/// What a general register and an XMM one take on a 64-bit stack.
inline constexpr int64_t slotSize = 8;
inline constexpr int64_t xmmSlotSize = 16;

class StackMonitor {
public:
  enum class Footing : uint8_t {
    Unknown,  // outside a procedure, or in a hand-written frame that has a frame pointer
    Bare,     // in a procedure that has no unwind data
    Reserved, // in a generated frame, which grows to hold the arguments of its calls
    Fixed,    // in a frame whose unwind data are right only while the stack pointer stays put
  };

  /// The most that a frame reserves for its calls. A call that needs more makes its own room.
  static constexpr uint32_t largestReserve = 1024;

  StackMonitor(Context &context, Emitter &emitter, UnwindWriter &unwind, PlainText &text)
      : unwind(unwind), text(text), context(context), emitter(emitter) {}

  /// Starts where a prologue has ended. `room` is what a Fixed frame has for calls.
  void enter(const Label &procedure, Footing footing, uint32_t room = 0);
  /// The same after a hand-written prologue.
  void enter(const FrameNotes &frame);
  /// Tells of the procedure's own convention, and of the registers that its frame saves.
  void protect(const CallingConvention &own, RegisterSet saved);
  /// Fails if a callee may change a register that the procedure must preserve and has not saved.
  void checkCallee(const CallingConvention &callee) const;
  /// Reports the calls that some path reaches with another depth than they rely on.
  void leave();
  bool isWatching() const { return procedure; }

  /// One of the program's instructions is about to be emitted. `target` is its last token.
  void noteInstruction(x86::Mnemonic mnemonic, ArrayRef<Value> operands, const Token &target,
                       const Evaluator &evaluator);
  void noteJump(x86::Mnemonic mnemonic, const Label &target);
  void noteUse(const Value &operand);

  Footing footing() const;
  /// What the program has put on the stack since the prologue, if that is certain here.
  std::optional<int64_t> depth() const;
  ArrayRef<UnwindAction> pushed() const { return actions; }
  /// Notes that a call here relies on that depth.
  void relyOn(int64_t depth);
  /// Asks for bytes at the stack pointer of a frame. Gives false if they cannot be had.
  bool reserve(uint64_t bytes);
  uint32_t reserved() const { return outgoing; }
  /// Unwind data for a call, where there are none for the code around it. `depth` bytes lie below
  /// the return address, and `pushed` describes the first of them. Its prologue is left open.
  FrameNotes &openRegion(ArrayRef<UnwindAction> pushed, int64_t depth);
  /// At ENDP: whether the program's instructions leave the stack alone, and jump nowhere else.
  bool isLeaf() const;
  bool hasRegions() const { return isSplit; }

  UnwindWriter &unwind;
  PlainText &text;

private:
  struct Event {
    enum class Kind : uint8_t { Move, Loss, Branch, Jump, LocalCall, Return, Call };

    Kind kind;
    Place place;
    int64_t amount = 0;               // by which it moves, or on which a call relies
    const Label *target = nullptr;    // null, with `name`, for an indirect jump
    const Identifier *name = nullptr; // of a target that is yet to come
    Location location;                // of a call
  };

  bool isHere() const { return procedure && context.segment == procedure->place.segment; }
  void noteTransfer(x86::Mnemonic mnemonic, const Label *target, const Identifier *name);
  void noteMove(int64_t bytes, Register pushedRegister = {});
  void noteLoss();
  void reserveForOwnCalls(x86::Mnemonic mnemonic, ArrayRef<Value> operands);
  size_t eventAt(const Event &transfer) const;
  void checkPaths();

  Context &context;
  Emitter &emitter;
  const Label *procedure = nullptr;
  const CallingConvention *convention = nullptr;
  RegisterSet savedRegisters;
  Footing kind = Footing::Unknown;
  std::vector<Event> events;
  SmallVector<UnwindAction, 8> actions;
  int64_t currentDepth = 0;
  std::optional<int64_t> branchDepth; // at every jump and return so far
  bool isLost = false;
  bool hasMoved = false;
  bool hasCalled = false;
  bool isSplit = false;
  std::optional<uint32_t> room; // none if the frame is not aligned
  uint32_t outgoing = 0;
  int64_t lowestUse = 0; // of the program's own operands, from the stack pointer
};

} // namespace omasm
