#include "Lower/UnwindWriter.h"

#include "Lower/Printer.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

Label &UnwindWriter::newRegionLabel(const Twine &stem) {
  ++regions;
  auto &label = context.redefine<Label>(context.identifiers.intern(stem + Twine(regions)));
  label.type = context.types.nearCode();
  label.isProcedure = true;
  return label;
}

FrameNotes &UnwindWriter::openRegion(Label &label) {
  label.place = emitter.here();
  return unwind.open(label, nullptr);
}

FrameNotes &UnwindWriter::openRegion(const Twine &stem) {
  Label &label = newRegionLabel(stem);
  text.print(label.spelling() + " PROC PRIVATE FRAME");
  return openRegion(label);
}

void UnwindWriter::closeRegion(FrameNotes &region) {
  unwind.close(region);
  text.print(region.procedure->spelling() + " ENDP");
}

static void printDirective(const Context &context, UnwindAction action, llvm::raw_ostream &out) {
  using enum UnwindAction::Kind;
  const StringRef general = spelling(Register{RegisterClass::Qword, action.number});
  if (action.kind == Push) {
    out << ".PUSHREG " << general;
    return;
  }
  if (action.kind == Allocate)
    out << ".ALLOCSTACK ";
  else if (action.kind == SetFramePointer)
    out << ".SETFRAME " << general << ", ";
  else
    out << ".SAVEXMM128 " << spelling(Register{RegisterClass::Xmm, action.number}) << ", ";
  Printer(context, out).number(action.amount);
}

void UnwindWriter::add(FrameNotes &frame, UnwindAction action) {
  note(frame, action);
  print(action);
}

void UnwindWriter::note(FrameNotes &frame, UnwindAction action) {
  frame.steps.push_back(context.arena.make<FrameNotes::Step>(frame.here(), action));
}

void UnwindWriter::print(UnwindAction action) {
  if (!text.isOn())
    return;
  SmallString<32> line;
  llvm::raw_svector_ostream out(line);
  printDirective(context, action, out);
  text.print(line);
}

void UnwindWriter::endPrologue(FrameNotes &frame) {
  frame.prologueEnd = frame.here();
  text.print(".ENDPROLOG");
}

/// Windows knows an epilogue by its instructions.
void UnwindWriter::beginEpilogue(FrameNotes &frame) {
  if (!context.options.target.isElf())
    return;
  frame.epilogues.push_back({frame.here(), frame.here()});
  text.print(".BEGINEPILOG");
}

void UnwindWriter::endEpilogue(FrameNotes &frame) {
  if (!frame.epilogues.empty())
    frame.epilogues.back().end = frame.here();
}

} // namespace omasm
