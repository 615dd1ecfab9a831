// PROC FRAME and the directives that describe its prologue and epilogues. They only note places,
// since a jump may change the distances between those until the layout is settled.
#pragma once

#include "Code/DeferredStatements.h"
#include "Code/SectionWriter.h"
#include "X86/Mnemonic.h"

#include <deque>

namespace omasm {

/// What has been said of a FRAME procedure. It becomes an UnwindFrame.
struct FrameNotes {
  struct Step {
    Place place;
    UnwindAction action;
  };
  struct Epilogue {
    Place start;
    Place end;
  };

  const Label *procedure;
  const Identifier *handler;
  Location location;
  Place prologueEnd;
  Place end;
  Location endLocation;
  SmallVector<const Step *, 8> steps;
  std::vector<Epilogue> epilogues;

  /// The present end of its code, even while another segment is open.
  Place here() const { return static_cast<Section *>(procedure->place.segment)->end(); }
};

class Unwind {
public:
  Unwind(Context &context, Evaluator &evaluator, DeferredStatements &deferred)
      : context(context), evaluator(evaluator), deferred(deferred) {}

  /// `handler` may be null, and need not be defined yet.
  FrameNotes &open(const Label &procedure, const Identifier *handler);
  /// Carries out .PUSHREG or one of its kin, within a procedure. `frame` is null if that lacks
  /// FRAME.
  void describe(FrameNotes *frame, Keyword directive, Cursor tokens);
  /// The same, outside any procedure.
  void ignore(Keyword directive, Cursor tokens);
  void close(FrameNotes &frame);

  bool isInEpilogue() const { return leaving; }
  /// Takes the instruction that has just been assembled into the open epilogue.
  void extendEpilogue(x86::Mnemonic mnemonic);

  /// The layout must be settled. Reports each frame that cannot be described, and leaves it out.
  std::vector<UnwindFrame> finish(SymbolResolver &resolver) const;

private:
  UnwindAction parseAction(Evaluation &evaluation, Keyword directive, Cursor tokens);
  UnwindFrame measure(const FrameNotes &notes, SymbolResolver &resolver) const;

  Context &context;
  Evaluator &evaluator;
  DeferredStatements &deferred;
  std::deque<FrameNotes> frames;
  FrameNotes *leaving = nullptr; // the one whose last epilogue is open
};

} // namespace omasm
