// Describes generated code for unwinding, as a program would with PROC FRAME and its directives.
// /EP prints those.
#pragma once

#include "Lower/PlainText.h"
#include "Lower/Unwind.h"

namespace omasm {

class UnwindWriter {
public:
  UnwindWriter(Context &context, Emitter &emitter, Unwind &unwind, PlainText &text)
      : context(context), emitter(emitter), unwind(unwind), text(text) {}

  /// Starts a private procedure of its own, for a stretch of code within one that has no table.
  FrameNotes &openRegion(const Twine &stem);
  /// The two halves of that, for one that is called before it starts. They print nothing.
  Label &newRegionLabel(const Twine &stem);
  FrameNotes &openRegion(Label &label);
  void closeRegion(FrameNotes &region);

  /// Describes the instruction that has just been emitted.
  void add(FrameNotes &frame, UnwindAction action);
  /// The two halves of that, for a step that may yet be withdrawn.
  void note(FrameNotes &frame, UnwindAction action);
  void print(UnwindAction action);
  void endPrologue(FrameNotes &frame);
  /// To be called before the pops, and after the return.
  void beginEpilogue(FrameNotes &frame);
  static void endEpilogue(FrameNotes &frame);

private:
  Context &context;
  Emitter &emitter;
  Unwind &unwind;
  PlainText &text;
  unsigned regions = 0;
};

} // namespace omasm
