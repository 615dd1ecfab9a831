// The frame of a 64-bit high-level procedure, with its unwind data.
//
//   arguments | return address | RBP | pushed registers | XMM registers | the rest | outgoing
//                              ^ RBP + 8                                          RSP ^
//
// The prologue that the tables describe ends before "the rest": the registers that the convention
// does not preserve, the parameters that have no slot of their own, and the locals. From there on
// the unwinder goes by RBP, so the body may push what it likes.
//
// A procedure that asks for RBP in USES, and has no names in its frame, gets no frame pointer. It
// has a fixed room for its calls instead.
//
// A leaf, which neither calls nor touches the stack, leaves RSP where its pushes have put it, and
// the unwinder goes by that. Its names lie in the caller's slots or in Linux's red zone. Only ENDP
// can tell a leaf, so until then the instructions in which it differs wait.
#pragma once

#include "Lower/Operand.h"
#include "Lower/Procedure.h"

namespace omasm {

class UnwoundFrame {
public:
  UnwoundFrame(Evaluator &evaluator, DeferredStatements &deferred, Instructions &instructions,
               CodeSink &sink)
      : context(evaluator.context), deferred(deferred), instructions(instructions), sink(sink) {}

  /// The bytes below the frame pointer that the registers of USES take.
  static uint32_t savedSize(const Procedure &procedure);

  void enter(Procedure &procedure);
  /// All of the epilogue but its return.
  void leave(const Procedure &procedure);
  /// Gives the frame its size, now that all the calls are known.
  void close(const Procedure &procedure);

private:
  bool fitsLeaf(const Procedure &procedure) const;
  template <class Function> void onceSized(const Procedure &procedure, Function emit);
  void anchor(const Procedure &procedure, int64_t size, int64_t pushed);
  void anchorUnlessLeaf(const Procedure &procedure);
  void realign(Procedure &procedure);
  void allocate(const Procedure &procedure);
  void probe(uint64_t bytes);
  void homeParameters(const Procedure &procedure);

  Context &context;
  DeferredStatements &deferred;
  Instructions &instructions;
  CodeSink &sink;
  StackMonitor &monitor = sink.stackMonitor();
};

} // namespace omasm
