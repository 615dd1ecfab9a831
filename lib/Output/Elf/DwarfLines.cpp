// Each section of code is one sequence of rows, which MC encodes.
#include "Output/Elf/DwarfLines.h"

#include "Output/Elf/DwarfSection.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/MC/MCDwarf.h"

namespace omasm {
namespace {

namespace dwarf = llvm::dwarf;

class LineProgram {
public:
  LineProgram(Module &module, llvm::MCContext &context)
      : module(module), context(context), out(module, ".debug_line") {}

  uint32_t write();

private:
  void addHeader();
  void addSequence(ArrayRef<DebugData::Line> lines);
  void addRow(int64_t lineStep, uint32_t addressStep);

  const Module &module;
  llvm::MCContext &context;
  DwarfSection out;
  llvm::MCDwarfLineTableParams parameters;
  /// Where prologues end, by section and offset. By itself gdb knows only the simplest.
  llvm::DenseSet<std::pair<uint32_t, uint32_t>> bodies;
};

void LineProgram::addHeader() {
  // Of the standard opcodes, from DW_LNS_copy to DW_LNS_set_isa.
  static constexpr std::array<uint8_t, 12> operandCounts{0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};
  assert(parameters.DWARF2LineOpcodeBase == operandCounts.size() + 1);
  out.appendInteger(dwarfVersion);
  const uint32_t length = out.beginLength();
  out.appendByte(1); // the size of the shortest instruction
  out.appendByte(1); // the operations in an instruction
  out.appendByte(1); // every row is a statement
  out.appendInteger(parameters.DWARF2LineBase);
  out.appendByte(parameters.DWARF2LineRange);
  out.appendByte(parameters.DWARF2LineOpcodeBase);
  out.append(operandCounts);
  out.appendByte(0); // the end of the folders, since each file has its whole path
  for (const DebugData::File &file : module.debug.files) {
    out.appendString(file.path);
    out.appendZeros(3); // no folder, time or size
  }
  out.appendByte(0);
  out.endLength(length);
}

void LineProgram::addRow(int64_t lineStep, uint32_t addressStep) {
  SmallString<16> encoded;
  llvm::MCDwarfLineAddr::encode(context, parameters, lineStep, addressStep, encoded);
  out.append(llvm::arrayRefFromStringRef(encoded));
}

void LineProgram::addSequence(ArrayRef<DebugData::Line> lines) {
  constexpr int64_t endOfSequence = INT64_MAX; // as MC's step of lines
  DebugData::Line last{.place = lines.front().place, .file = 0, .number = 1};
  out.appendByte(dwarf::DW_LNS_extended_op);
  out.appendUnsigned(1 + out.addressSize());
  out.appendByte(dwarf::DW_LNE_set_address);
  out.appendPlace(last.place);
  for (const DebugData::Line &line : lines) {
    if (line.file != last.file) {
      out.appendByte(dwarf::DW_LNS_set_file);
      out.appendUnsigned(line.file + 1);
    }
    if (bodies.contains({line.place.section, line.place.offset}))
      out.appendByte(dwarf::DW_LNS_set_prologue_end);
    addRow(int64_t{line.number} - last.number, line.place.offset - last.place.offset);
    last = line;
  }
  addRow(endOfSequence, module.sections[last.place.section].size - last.place.offset);
}

uint32_t LineProgram::write() {
  const uint32_t length = out.beginLength();
  addHeader();
  for (const DebugData::Procedure &procedure : module.debug.procedures) {
    const SectionOffset start = procedure.label.place;
    if (procedure.prologueSize != 0)
      bodies.insert({start.section, start.offset + procedure.prologueSize});
  }
  for (ArrayRef<DebugData::Line> rest = module.debug.lines; !rest.empty();) {
    const uint32_t section = rest.front().place.section;
    const ArrayRef<DebugData::Line> lines =
        rest.take_while([&](const DebugData::Line &line) { return line.place.section == section; });
    addSequence(lines);
    rest = rest.drop_front(lines.size());
  }
  out.endLength(length);
  return out.index();
}

} // namespace

uint32_t addDwarfLines(Module &module, llvm::MCContext &context) {
  return LineProgram(module, context).write();
}

} // namespace omasm
