// An entry gives, for each instruction of a procedure, the canonical frame address (CFA), which is
// the stack pointer before the call, and where the caller's registers lie relative to that.
#include "Output/Elf/EhFrame.h"

#include "Output/Elf/DwarfSection.h"
#include "Output/Elf/Epilogues.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/MC/MCDwarf.h"

namespace omasm {
namespace {

namespace dwarf = llvm::dwarf;

constexpr int64_t slotSize = 8;
/// An interrupt pushes SS, RSP, the flags, CS and RIP.
constexpr int64_t machineFrameSize = 5 * slotSize;

// DWARF calls its numbers for registers columns.
constexpr unsigned stackColumn = 7;
constexpr unsigned returnColumn = 16;
constexpr unsigned firstVectorColumn = 17;

unsigned columnOf(unsigned generalRegister) {
  static constexpr std::array<uint8_t, 8> firstEight{0, 2, 1, 3, stackColumn, 6, 4, 5};
  return generalRegister < firstEight.size() ? firstEight[generalRegister] : generalRegister;
}

int64_t bytesPushed(const UnwindAction &action) {
  using enum UnwindAction::Kind;
  if (action.kind == PushMachineFrame) // in the place of a return address
    return machineFrameSize - slotSize + (action.number * slotSize);
  if (action.kind == Push)
    return slotSize;
  return action.kind == Allocate ? action.amount : 0;
}

/// How far below the CFA the place is from which saves count: the stack pointer when the frame
/// pointer is set or, if it never is, after the prologue.
int64_t depthOfSaveBase(const UnwindFrame &frame) {
  int64_t depth = slotSize;
  for (const UnwindFrame::Step &step : frame.steps) {
    if (step.action.kind == UnwindAction::Kind::SetFramePointer)
      break;
    depth += bytesPushed(step.action);
  }
  return depth;
}

/// Writes the call frame instructions of one procedure.
class FrameProgram {
public:
  FrameProgram(DwarfSection &out, llvm::MCContext &context) : out(out), context(context) {}

  void addInitialState();
  void addPrologue(const UnwindFrame &frame);
  void addEpilogue(UnwindFrame::Epilogue epilogue, ArrayRef<uint8_t> procedure);

private:
  void advanceTo(uint32_t offset);
  void defineCfa(unsigned column, int64_t offset);
  void defineCfaOffset(int64_t offset);
  void save(unsigned column, int64_t belowCfa);
  void restore(uint64_t columns);
  void addAction(const UnwindAction &action, int64_t saveBase);

  DwarfSection &out;
  llvm::MCContext &context;
  uint32_t location = 0;
  int64_t depth = slotSize;     // of the stack pointer, below the CFA
  int64_t exitDepth = slotSize; // the same, at the instruction that leaves
  bool hasFramePointer = false;
  uint64_t savedColumns = 0; // a bit for each
};

void FrameProgram::advanceTo(uint32_t offset) {
  if (offset <= location) // an ORG may have gone back
    return;
  SmallString<8> encoded;
  llvm::MCDwarfFrameEmitter::encodeAdvanceLoc(context, offset - location, encoded);
  out.append(llvm::arrayRefFromStringRef(encoded));
  location = offset;
}

void FrameProgram::defineCfa(unsigned column, int64_t offset) {
  if (offset < 0) {
    out.appendByte(dwarf::DW_CFA_def_cfa_sf);
    out.appendUnsigned(column);
    return out.appendSigned(offset / -slotSize);
  }
  out.appendByte(dwarf::DW_CFA_def_cfa);
  out.appendUnsigned(column);
  out.appendUnsigned(offset);
}

void FrameProgram::defineCfaOffset(int64_t offset) {
  out.appendByte(dwarf::DW_CFA_def_cfa_offset);
  out.appendUnsigned(offset);
}

void FrameProgram::save(unsigned column, int64_t belowCfa) {
  if (belowCfa < 0) { // in the caller's space for arguments
    out.appendByte(dwarf::DW_CFA_offset_extended_sf);
    out.appendUnsigned(column);
    return out.appendSigned(belowCfa / slotSize);
  }
  out.appendByte(dwarf::DW_CFA_offset | column);
  out.appendUnsigned(belowCfa / slotSize);
}

void FrameProgram::restore(uint64_t columns) {
  for (; columns != 0; columns &= columns - 1)
    out.appendByte(dwarf::DW_CFA_restore | llvm::countr_zero(columns));
}

void FrameProgram::addInitialState() {
  defineCfa(stackColumn, depth);
  save(returnColumn, depth);
}

void FrameProgram::addAction(const UnwindAction &action, int64_t saveBase) {
  using enum UnwindAction::Kind;
  const auto saveFirst = [&](unsigned column, int64_t belowCfa) {
    const uint64_t bit = uint64_t{1} << column;
    if (!(savedColumns & bit)) // a second copy need not be the caller's value
      save(column, belowCfa);
    savedColumns |= bit;
  };
  depth += bytesPushed(action);
  if (bytesPushed(action) != 0 && !hasFramePointer)
    defineCfaOffset(depth);
  switch (action.kind) {
  case Allocate:
    return;
  case Push:
    return saveFirst(columnOf(action.number), depth);
  case SaveRegister:
    return saveFirst(columnOf(action.number), saveBase - action.amount);
  case SaveVector:
    return saveFirst(firstVectorColumn + action.number, saveBase - action.amount);
  case SetFramePointer:
    hasFramePointer = true;
    return defineCfa(columnOf(action.number), depth - action.amount);
  case PushMachineFrame:
    exitDepth = machineFrameSize;
    save(returnColumn, machineFrameSize);
    return save(stackColumn, 2 * slotSize);
  }
}

void FrameProgram::addPrologue(const UnwindFrame &frame) {
  const int64_t saveBase = depthOfSaveBase(frame);
  for (const UnwindFrame::Step &step : frame.steps) {
    advanceTo(step.offset);
    addAction(step.action, saveBase);
  }
}

/// When an epilogue starts, the stack holds only what it pops, and every other register has its
/// caller's value again. What follows it is reached by a jump from the body.
void FrameProgram::addEpilogue(UnwindFrame::Epilogue epilogue, ArrayRef<uint8_t> procedure) {
  const SmallVector<Pop, 8> pops = readPops(procedure, epilogue);
  uint64_t popped = 0;
  for (const Pop &pop : pops)
    popped |= uint64_t{1} << columnOf(pop.number);
  int64_t remaining = exitDepth + (slotSize * std::ssize(pops));

  advanceTo(epilogue.offset);
  out.appendByte(dwarf::DW_CFA_remember_state);
  defineCfa(stackColumn, remaining);
  restore(savedColumns & ~popped);
  for (const Pop &pop : pops) {
    advanceTo(pop.end);
    remaining -= slotSize;
    defineCfaOffset(remaining);
    restore(savedColumns & uint64_t{1} << columnOf(pop.number));
  }
  if (const uint32_t end = epilogue.offset + epilogue.size; end < procedure.size()) {
    advanceTo(end);
    out.appendByte(dwarf::DW_CFA_restore_state);
  }
}

void endEntry(DwarfSection &out, uint32_t length) {
  static_assert(dwarf::DW_CFA_nop == 0);
  out.appendZeros(llvm::offsetToAlignment(out.size(), llvm::Align(slotSize)));
  out.endLength(length);
}

/// The common information entry, which all the procedures share.
void appendCie(DwarfSection &out, llvm::MCContext &context) {
  const uint32_t length = out.beginLength();
  out.appendInteger<uint32_t>(0); // which marks it as a CIE
  out.appendByte(1);              // the version
  out.appendString("zR");         // the augmentation has a size, and the encoding of addresses
  out.appendUnsigned(1);          // the unit of code
  out.appendSigned(-slotSize);
  out.appendByte(returnColumn);
  out.appendUnsigned(1);
  out.appendByte(dwarf::DW_EH_PE_pcrel | dwarf::DW_EH_PE_sdata4);
  FrameProgram(out, context).addInitialState();
  endEntry(out, length);
}

/// A frame description entry.
void appendFde(DwarfSection &out, const Module &module, const UnwindFrame &frame,
               llvm::MCContext &context) {
  assert(!frame.handler && "the assembler has refused Windows' handlers");
  const Module::Symbol procedure = module.symbols[frame.procedure];
  const ArrayRef<uint8_t> section = module.sections[procedure.index].bytes;
  const ArrayRef<uint8_t> code =
      section.drop_front(std::min<size_t>(procedure.value, section.size())).take_front(frame.size);
  if (code.empty())
    return;

  const uint32_t length = out.beginLength();
  out.appendInteger<uint32_t>(out.size()); // back to the CIE
  constexpr RelocationKind distance = RelocationKind::Relative32;
  out.appendAddress(distance, frame.procedure, fieldSize(distance)); // from the start of the field
  out.appendInteger<uint32_t>(code.size());
  out.appendUnsigned(0); // the size of the augmentation
  FrameProgram program(out, context);
  program.addPrologue(frame);
  for (const UnwindFrame::Epilogue &epilogue :
       frame.epilogues.empty() ? findEpilogues(code, frame) : frame.epilogues)
    program.addEpilogue(epilogue, code);
  endEntry(out, length);
}

} // namespace

void addEhFrame(Module &module, llvm::MCContext &context) {
  if (module.unwindFrames.empty())
    return;
  assert(module.target.machine == Machine::X64 && "only x64 has unwind directives");
  DwarfSection out(module, ".eh_frame", SectionAttributes::Read, slotSize);
  appendCie(out, context);
  for (const UnwindFrame &frame : module.unwindFrames)
    appendFde(out, module, frame, context);
  module.unwindFrames = {};
}

} // namespace omasm
