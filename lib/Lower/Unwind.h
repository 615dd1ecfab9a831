// PROC FRAME and the directives that describe its prologue. They only note places, since a jump may
// change the distances between those until the layout is settled.
#pragma once

#include "Code/DeferredStatements.h"

namespace omasm {

/// What one directive says of the instruction before it.
struct UnwindStep {
  Keyword directive;
  Place place;
  uint8_t number = 0;  // of the register; for .PUSHFRAME, whether there is an error code
  uint32_t amount = 0; // a size, or an offset from the stack pointer

  /// What the amount must be a multiple of.
  unsigned unit() const {
    return directive == Keyword::SaveXmm128 || directive == Keyword::SetFrame ? 16 : 8;
  }
};

struct UnwindFrame {
  const Label *procedure;
  const Identifier *handler;
  Location location;
  Place prologueEnd;
  Place end;
  SmallVector<const UnwindStep *, 8> steps;
};

class Unwind {
public:
  Unwind(Context &context, Evaluator &evaluator, Emitter &emitter, DeferredStatements &deferred)
      : context(context), evaluator(evaluator), emitter(emitter), deferred(deferred) {}

  /// `handler` may be null, and need not be defined yet.
  UnwindFrame &open(const Label &procedure, const Identifier *handler);
  /// Carries out .PUSHREG or one of its kin. `frame` is null outside a FRAME procedure.
  void describe(UnwindFrame *frame, Keyword directive, Cursor tokens);
  void close(UnwindFrame &frame);

  const std::deque<UnwindFrame> &described() const { return frames; }

private:
  void parseOperands(UnwindStep &step, Cursor tokens);
  Place placeIn(const UnwindFrame &frame) const;

  Context &context;
  Evaluator &evaluator;
  Emitter &emitter;
  DeferredStatements &deferred;
  std::deque<UnwindFrame> frames;
};

} // namespace omasm
