// The layouts are those of Windows' UNWIND_INFO and RUNTIME_FUNCTION. MC can write them too, but
// only for code that it lays out itself.
#include "Lower/UnwindTables.h"

#include "Expr/Messages.h"
#include "Lower/Messages.h"

#include "llvm/Support/Win64EH.h"

namespace omasm {
namespace {

using namespace llvm::Win64EH;
using Slots = SmallVector<uint16_t, 32>;

constexpr unsigned formatVersion = 1;
constexpr uint32_t largestSmallAllocation = 128;

/// Appends a step's code in its shortest form: the operation, then no, one or two slots of operand.
void appendCode(const UnwindStep &step, uint8_t offset, Slots &slots) {
  const auto begin = [&](UnwindOpcodes operation, unsigned detail) {
    slots.push_back(offset | operation << 8 | detail << 12);
  };
  const uint32_t scaled = step.amount / step.unit();
  const bool isFar = scaled > UINT16_MAX;
  switch (step.directive) {
  case Keyword::PushReg:
    return begin(UOP_PushNonVol, step.number);
  case Keyword::PushFrame:
    return begin(UOP_PushMachFrame, step.number);
  case Keyword::SetFrame:
    return begin(UOP_SetFPReg, step.number); // Windows ignores the register here, but ml64 has it
  case Keyword::SaveReg:
    begin(isFar ? UOP_SaveNonVolBig : UOP_SaveNonVol, step.number);
    break;
  case Keyword::SaveXmm128:
    begin(isFar ? UOP_SaveXMM128Big : UOP_SaveXMM128, step.number);
    break;
  default:
    if (step.amount == 0)
      return;
    if (step.amount <= largestSmallAllocation)
      return begin(UOP_AllocSmall, scaled - 1);
    begin(UOP_AllocLarge, isFar);
  }
  slots.push_back(isFar ? step.amount : scaled);
  if (isFar)
    slots.push_back(step.amount >> 16);
}

void appendAddress(Chunk &out, const Label &label, int64_t addend) {
  out.addFixup(out.size(), RelocationKind::ImageRelative, label);
  out.appendInteger(addend, 4);
}

const Label &handlerNamed(const Identifier &name) {
  if (!name.symbol)
    fail(msg::undefinedSymbol, name.spelling());
  const auto *label = dyn_cast<Label>(name.symbol);
  if (!label)
    fail(msg::relocatableExpected, name.spelling());
  return *label;
}

void appendInformation(Chunk &out, const UnwindFrame &frame) {
  const auto offsetOf = [&](Place place) {
    const int64_t offset = place.offset() - frame.procedure->place.offset();
    if (!llvm::isUInt<8>(offset))
      fail(msg::prologueTooLong, frame.procedure->spelling());
    return static_cast<uint8_t>(offset);
  };
  Slots slots;
  uint8_t frameRegister = 0; // with its offset, in units of 16, in the upper half
  for (const UnwindStep *step : llvm::reverse(frame.steps)) {
    appendCode(*step, offsetOf(step->place), slots);
    if (step->directive == Keyword::SetFrame)
      frameRegister = step->number | step->amount;
  }
  if (slots.size() > UINT8_MAX)
    fail(msg::prologueTooLong, frame.procedure->spelling());

  const unsigned flags = frame.handler ? UNW_ExceptionHandler | UNW_TerminateHandler : 0;
  out.append({static_cast<uint8_t>(formatVersion | flags << 3), offsetOf(frame.prologueEnd),
              static_cast<uint8_t>(slots.size()), frameRegister});
  slots.resize(llvm::alignTo(slots.size(), 2));
  for (const uint16_t slot : slots)
    out.appendInteger(slot, 2);
  if (frame.handler)
    appendAddress(out, handlerNamed(*frame.handler), 0);
  else if (slots.empty()) // the structure has room for one code, even if there is none
    out.appendInteger(0, 4);
}

Section &addTable(Emitter &emitter, StringRef name, uint32_t alignment) {
  Section &table = emitter.addSection();
  table.name = table.sectionName = name;
  table.alignment = alignment;
  table.isReadOnly = true;
  return table;
}

} // namespace

void writeUnwindTables(Context &context, Emitter &emitter, const std::deque<UnwindFrame> &frames) {
  if (frames.empty() || context.diagnostics.failed())
    return;
  Section &information = addTable(emitter, ".xdata", 8);
  Chunk &functions = addTable(emitter, ".pdata", 4).chunk;
  for (const UnwindFrame &frame : frames) {
    const Label &procedure = *frame.procedure;
    appendAddress(functions, procedure, 0);
    appendAddress(functions, procedure, frame.end.offset() - procedure.place.offset());
    appendAddress(functions, *information.start, information.chunk.size());
    try {
      appendInformation(information.chunk, frame);
    } catch (const Error &error) {
      context.diagnostics.report(error, frame.location);
    }
  }
}

} // namespace omasm
