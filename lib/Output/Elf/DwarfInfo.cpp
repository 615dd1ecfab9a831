// The names that a debugger shows: procedures with their frames, variables, labels and types.
#include "Output/Elf/DwarfInfo.h"

#include "Output/Elf/DwarfLines.h"
#include "Output/Elf/DwarfTypes.h"

namespace omasm {
namespace {

namespace dwarf = llvm::dwarf;

/// Adds .debug_ranges with the code of each section that has lines, and gives its index.
uint32_t addCodeRanges(Module &module) {
  DwarfSection out(module, ".debug_ranges");
  std::optional<uint32_t> last;
  for (const DebugData::Line &line : module.debug.lines) {
    const uint32_t section = line.place.section;
    if (section == last)
      continue;
    out.appendPlace(line.place);
    out.appendPlace({section, module.sections[section].size});
    last = section;
  }
  out.appendZeros(size_t{2} * out.addressSize()); // a null range ends the list
  return out.index();
}

void describeLabel(DwarfUnit &unit, const DebugData::Label &label) {
  if (label.type->isCode()) {
    unit.begin(dwarf::DW_TAG_label).name(label.name).address(dwarf::DW_AT_low_pc, label.place);
    return unit.end();
  }
  unit.begin(dwarf::DW_TAG_variable)
      .name(label.name)
      .type(label.type, label.extent.count)
      .flag(dwarf::DW_AT_external, label.isGlobal)
      .locatedAt(label.place)
      .end();
}

/// The parameters come first among the locals.
void describeScope(DwarfUnit &unit, const DebugData::Procedure &procedure) {
  const Signature *signature = procedure.label.type->signature;
  const size_t parameters = signature ? signature->parameters.size() : 0;
  for (const auto &[index, local] : llvm::enumerate(procedure.locals))
    unit.begin(index < parameters ? dwarf::DW_TAG_formal_parameter : dwarf::DW_TAG_variable)
        .name(local.name)
        .type(local.type, local.extent.count)
        .expression(dwarf::DW_AT_location, dwarf::DW_OP_fbreg, local.offset)
        .end();
  for (const DebugData::Label &label : procedure.labels)
    describeLabel(unit, label);
}

/// Gives true if it has left the list of its children open.
bool beginProcedure(DwarfUnit &unit, const DebugData::Procedure &procedure, bool hasInner,
                    const Module &module) {
  const DebugData::Label &label = procedure.label;
  unit.begin(dwarf::DW_TAG_subprogram)
      .name(label.name)
      .flag(dwarf::DW_AT_external, label.isGlobal)
      .address(dwarf::DW_AT_low_pc, label.place)
      .number(dwarf::DW_AT_high_pc, procedure.size);
  const bool hasNames = module.debug.level == DebugData::Level::Symbols &&
                        (!procedure.locals.empty() || !procedure.labels.empty());
  if (!hasNames && !hasInner) {
    unit.end();
    return false;
  }
  const bool isX64 = module.target.machine == Machine::X64;
  const uint8_t fromFramePointer = isX64 ? dwarf::DW_OP_breg6 : dwarf::DW_OP_breg5;
  unit.expression(dwarf::DW_AT_frame_base, fromFramePointer, 0).beginChildren();
  if (hasNames)
    describeScope(unit, procedure);
  return true;
}

/// The code of siblings may not overlap, so a procedure within another is its child.
void describeProcedures(DwarfUnit &unit, const Module &module) {
  auto sorted = llvm::to_vector(llvm::make_pointer_range(module.debug.procedures));
  std::ranges::sort(sorted, [](const DebugData::Procedure *a, const DebugData::Procedure *b) {
    return std::tie(a->label.place, b->size, b) <
           std::tie(b->label.place, a->size, a); // outer first
  });
  constexpr SectionOffset never{UINT32_MAX, UINT32_MAX};
  SmallVector<SectionOffset, 4> openEnds;
  for (const auto [index, procedure] : llvm::enumerate(sorted)) {
    const SectionOffset start = procedure->label.place;
    const SectionOffset end{start.section, start.offset + procedure->size};
    const SectionOffset next = index + 1 < sorted.size() ? sorted[index + 1]->label.place : never;
    if (beginProcedure(unit, *procedure, /*hasInner=*/next < end, module))
      openEnds.push_back(end);
    for (; !openEnds.empty() && openEnds.back() <= next; openEnds.pop_back())
      unit.endChildren();
  }
}

void describeGlobals(DwarfUnit &unit, const DebugData &debug) {
  for (const DebugData::Label &label : debug.labels)
    describeLabel(unit, label);
  for (const DebugData::TypeName &name : debug.typeNames)
    unit.begin(dwarf::DW_TAG_typedef).name(name.name).type(name.type).end();
  describeOwedTypes(unit, *debug.members);
}

} // namespace

void addDwarf(Module &module, llvm::MCContext &context) {
  const DebugData &debug = module.debug;
  if (debug.level == DebugData::Level::None)
    return;
  const uint32_t lines = addDwarfLines(module, context);
  const uint32_t ranges = addCodeRanges(module);
  DwarfUnit unit(module);
  // The language is given as C, since in assembly gdb sets a procedure's breakpoint before its
  // prologue, where the parameters cannot be read yet.
  unit.begin(dwarf::DW_TAG_compile_unit)
      .string(dwarf::DW_AT_producer, "omasm")
      .number(dwarf::DW_AT_language, dwarf::DW_LANG_C99)
      .name(debug.files.front().path)
      .section(dwarf::DW_AT_stmt_list, lines)
      .nullAddress(dwarf::DW_AT_low_pc) // from which the ranges count
      .section(dwarf::DW_AT_ranges, ranges)
      .beginChildren();
  describeProcedures(unit, module);
  if (debug.level == DebugData::Level::Symbols)
    describeGlobals(unit, debug);
  unit.endChildren();
  unit.finish();
}

} // namespace omasm
