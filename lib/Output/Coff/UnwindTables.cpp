// .pdata has a RUNTIME_FUNCTION for each procedure, which points to its UNWIND_INFO in .xdata. MC
// can write those too, but only for code that it lays out itself.
#include "Output/Coff/UnwindTables.h"

#include "Output/Messages.h"
#include "Output/TableSection.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Win64EH.h"

namespace omasm {
namespace {

using namespace llvm::Win64EH;
using Slots = SmallVector<uint16_t, 32>;

constexpr uint32_t largestSmallAllocation = 128;
constexpr uint32_t largestScaledAllocation = 8 * UINT16_MAX;
constexpr uint32_t largestScaledSave = 0xFBF0; // the field holds more, but ml64 stops here

uint16_t unwindCode(uint8_t offset, UnwindOpcodes operation, unsigned detail) {
  return offset | operation << 8 | detail << 12;
}

/// Appends the operation, then no, one or two slots of operand.
void appendCode(const UnwindFrame::Step &step, Slots &slots) {
  using enum UnwindAction::Kind;
  const UnwindAction &action = step.action;
  const auto begin = [&](UnwindOpcodes operation, unsigned detail) {
    slots.push_back(unwindCode(step.offset, operation, detail));
  };
  const uint32_t scaled = action.amount / action.unit();
  const bool isFar =
      action.amount > (action.kind == Allocate ? largestScaledAllocation : largestScaledSave);
  switch (action.kind) {
  case Push:
    return begin(UOP_PushNonVol, action.number);
  case PushMachineFrame:
    return begin(UOP_PushMachFrame, action.number);
  case SetFramePointer: // Windows ignores the register here, but ml64 has it
    return begin(UOP_SetFPReg, action.number);
  case SaveRegister:
    begin(isFar ? UOP_SaveNonVolBig : UOP_SaveNonVol, action.number);
    break;
  case SaveVector:
    begin(isFar ? UOP_SaveXMM128Big : UOP_SaveXMM128, action.number);
    break;
  case Allocate:
    assert(scaled != 0 && "no code allocates nothing");
    if (action.amount <= largestSmallAllocation)
      return begin(UOP_AllocSmall, scaled - 1);
    begin(UOP_AllocLarge, isFar);
  }
  slots.push_back(isFar ? action.amount : scaled);
  if (isFar)
    slots.push_back(action.amount >> 16);
}

/// Version 2 starts with an even number of epilogue codes. The first gives one size for all, the
/// least, and says whether an epilogue of that size ends the procedure. Each other epilogue has a
/// code with its distance from the end, in twelve bits.
void appendEpilogues(const UnwindFrame &frame, Slots &slots) {
  ArrayRef<UnwindFrame::Epilogue> epilogues = frame.epilogues;
  uint32_t size = UINT8_MAX;
  for (const UnwindFrame::Epilogue &epilogue : epilogues)
    size = std::min(size, epilogue.size);
  const bool isLastAtEnd = epilogues.back().offset + size == frame.size;
  slots.push_back(unwindCode(size, UOP_Epilog, isLastAtEnd));
  for (const UnwindFrame::Epilogue &epilogue : epilogues.drop_back(isLastAtEnd)) {
    const uint32_t distance = frame.size - epilogue.offset;
    assert(llvm::isUInt<12>(distance) && "a frame with an epilogue farther off lists none");
    slots.push_back(unwindCode(distance, UOP_Epilog, distance >> 8));
  }
  if (slots.size() % 2 != 0)
    slots.push_back(unwindCode(0, UOP_Epilog, 0));
}

void appendInformation(TableSection out, const UnwindFrame &frame, StringRef name) {
  Slots slots;
  const bool listsEpilogues = !frame.epilogues.empty();
  if (listsEpilogues)
    appendEpilogues(frame, slots);
  for (const UnwindFrame::Step &step : llvm::reverse(frame.steps))
    appendCode(step, slots);
  if (slots.size() > UINT8_MAX)
    fail(msg::tooManyUnwindCodes, name);
  uint8_t framePointer = 0; // the register, with its offset in units of 16 in the upper half
  for (const UnwindFrame::Step &step : frame.steps)
    if (step.action.kind == UnwindAction::Kind::SetFramePointer)
      framePointer = step.action.number | step.action.amount;

  const unsigned version = listsEpilogues ? 2 : 1;
  const unsigned flags = frame.handler ? UNW_ExceptionHandler | UNW_TerminateHandler : 0;
  out.appendInteger<uint8_t>(version | flags << 3);
  out.appendInteger<uint8_t>(frame.prologueSize);
  out.appendInteger<uint8_t>(slots.size());
  out.appendInteger<uint8_t>(framePointer);
  slots.resize(llvm::alignTo(slots.size(), 2));
  for (const uint16_t slot : slots)
    out.appendInteger(slot);
  if (frame.handler) {
    out.appendImageOffset(*frame.handler, 0);
    out.appendInteger<uint32_t>(0); // the handler's own data
  }
}

} // namespace

/// Each section of code has its own .pdata. They share one .xdata, except that a group has its own.
void addUnwindTables(Module &module) {
  struct Information {
    TableSection table;
    uint32_t start; // a symbol
  };
  constexpr uint32_t noGroup = INT32_MAX;
  llvm::DenseMap<uint32_t, TableSection> functionsBySection;
  llvm::DenseMap<uint32_t, Information> informationByGroup;

  for (const UnwindFrame &frame : module.unwindFrames) {
    const Module::Symbol procedure = module.symbols[frame.procedure];
    const std::optional<uint32_t> group = module.sections[procedure.index].group;
    const auto addTable = [&](StringRef name, uint32_t alignment) {
      return TableSection(module, name, SectionAttributes::Read, alignment, group);
    };
    if (!functionsBySection.contains(procedure.index))
      functionsBySection.try_emplace(procedure.index, addTable(".pdata", 4));
    if (!informationByGroup.contains(group.value_or(noGroup))) {
      const TableSection table = addTable(".xdata", 8);
      const uint32_t start = module.addLocalSymbol("$xdatasym", {table.index(), 0});
      informationByGroup.try_emplace(group.value_or(noGroup), Information{table, start});
    }

    const Information &information = informationByGroup.at(group.value_or(noGroup));
    TableSection functions = functionsBySection.at(procedure.index);
    functions.appendImageOffset(frame.procedure, 0);
    functions.appendImageOffset(frame.procedure, frame.size);
    functions.appendImageOffset(information.start, information.table.size());
    appendInformation(information.table, frame, procedure.name);
  }
  module.unwindFrames = {};
}

} // namespace omasm
