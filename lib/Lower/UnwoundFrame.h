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
  void realign(Procedure &procedure);
  void allocate(Procedure &procedure);
  void probe(uint64_t bytes);
  void homeParameters(const Procedure &procedure);

  Context &context;
  DeferredStatements &deferred;
  Instructions &instructions;
  CodeSink &sink;
  StackMonitor &monitor = sink.stackMonitor();
};

} // namespace omasm
