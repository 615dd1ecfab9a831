#include "Output/Image/Program.h"

#include "Basic/Limits.h"
#include "Output/FinishedBytes.h"
#include "Output/Image/ImageLayout.h"
#include "Output/Messages.h"
#include "Output/Stretches.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace omasm {
namespace {

/// An address in the program, or one that is fixed wherever the program is loaded.
struct Address {
  int64_t value = 0;
  bool isFixed = false;
};

/// A target, and the frame that its offset counts from.
struct FramedAddress {
  Address target;
  Address frame;

  int64_t offset() const { return target.value - frame.value; }
  uint16_t paragraph() const { return frame.value / paragraphSize; }
};

llvm::BitVector undefinedSymbols(const Module &module) {
  llvm::BitVector undefined;
  for (const Module::Symbol &symbol : module.symbols)
    undefined.push_back(!symbol.isDefined());
  return undefined;
}

class ProgramLinker {
public:
  explicit ProgramLinker(Module &module);
  Program link();

private:
  const Module::Symbol &definitionOf(uint32_t index) const;
  void refuseUnresolved() const;
  FramedAddress locate(const Module::Group &group) const;
  FramedAddress locate(SectionOffset place) const;
  FramedAddress locate(const Module::Symbol &symbol) const;
  FramedAddress locate(uint32_t symbol, AddressFrame frame) const;
  FarAddress farAddress(FramedAddress address, SectionOffset place) const;
  int64_t offsetValue(const Module::Relocation &relocation, FramedAddress address,
                      SectionOffset place) const;
  void relocate(uint32_t sectionIndex, uint32_t index);
  void findOrigin();
  void copy(const Stretch &stretch);
  void findEntryAndStack();

  Module &module;
  const llvm::BitVector isLeftToLinker; // for each symbol, whether the module did not define it
  const ImageLayout layout;
  llvm::StringMap<uint32_t> namesakes; // what an external may stand for: a public or an alias
  std::vector<Address> groupFrames;
  std::vector<std::optional<Address>> groupFrameOfSection;
  Program program;
};

ProgramLinker::ProgramLinker(Module &module)
    : module(module), isLeftToLinker(undefinedSymbols(module)), layout(layOutImage(module)),
      groupFrameOfSection(module.sections.size()) {
  for (const auto &[index, symbol] : llvm::enumerate(module.symbols))
    if (symbol.kind != Module::Symbol::Kind::External &&
        symbol.visibility != Module::Symbol::Visibility::Local)
      namesakes.try_emplace(symbol.name, index);
  for (const Module::Group &group : module.groups) {
    groupFrames.push_back(locate(group).frame);
    for (const uint32_t section : group.sections)
      if (!groupFrameOfSection[section])
        groupFrameOfSection[section] = groupFrames.back();
  }
}

/// Follows weak names and aliases as far as they go. The result is an external if nothing defines
/// it.
const Module::Symbol &ProgramLinker::definitionOf(uint32_t index) const {
  const Module::Symbol *symbol = &module.symbols[index];
  for (size_t steps = 0; steps != module.symbols.size(); ++steps) {
    if (symbol->standsForAnother())
      symbol = &module.symbols[symbol->index];
    else if (symbol->kind == Module::Symbol::Kind::External && namesakes.contains(symbol->name))
      symbol = &module.symbols[namesakes.at(symbol->name)];
    else
      return *symbol;
  }
  fail(msg::unresolvedExternal, symbol->name + ", which stands for itself");
}

/// Unlike a linker, it passes over an external that nothing uses, as an include may declare many.
void ProgramLinker::refuseUnresolved() const {
  constexpr size_t mostNames = 10;
  llvm::SetVector<StringRef> missing;
  const auto use = [&](uint32_t index) {
    const Module::Symbol &symbol = definitionOf(index);
    if (symbol.kind == Module::Symbol::Kind::External && missing.size() != mostNames)
      missing.insert(symbol.name);
  };
  for (const Module::Section &section : module.sections) {
    for (const auto &[relocation, frame] : llvm::zip_equal(section.relocations, section.frames)) {
      use(relocation.symbol);
      if (frame.kind == AddressFrame::Kind::Symbol)
        use(frame.index);
    }
  }
  if (module.entry)
    use(*module.entry);
  if (!missing.empty())
    throw Error{msg::unresolvedExternal,
                llvm::join(missing, ", "),
                {},
                "a program of several modules, or with libraries, needs /c /omf and a linker"};
}

/// That of its lowest member.
FramedAddress ProgramLinker::locate(const Module::Group &group) const {
  if (group.isFlat() || group.sections.empty())
    return {};
  const uint32_t lowest = std::ranges::min(
      group.sections, {}, [this](uint32_t index) { return layout.sections[index].address; });
  return locate(SectionOffset{lowest, 0});
}

FramedAddress ProgramLinker::locate(SectionOffset place) const {
  const auto [address, frame] = layout.sections[place.section];
  const Module::Section &section = module.sections[place.section];
  const bool isFixed = section.paragraph.has_value();
  const bool isFlat = module.target.machine == Machine::X64;
  return {{static_cast<int64_t>(address + place.offset), isFixed},
          {static_cast<int64_t>(isFlat ? 0 : frame), isFixed}};
}

FramedAddress ProgramLinker::locate(const Module::Symbol &symbol) const {
  if (symbol.isDefined())
    return locate({symbol.index, symbol.value});
  if (symbol.kind == Module::Symbol::Kind::Group)
    return locate(module.groups[symbol.index]);
  assert(symbol.kind == Module::Symbol::Kind::Absolute && "all that is used has been resolved");
  return {{static_cast<int32_t>(symbol.value), true}, {0, true}};
}

FramedAddress ProgramLinker::locate(uint32_t symbol, AddressFrame frame) const {
  const Module::Symbol &definition = definitionOf(symbol);
  FramedAddress address = locate(definition);
  Address chosen = address.frame;
  if (frame.kind == AddressFrame::Kind::Section)
    chosen = locate({frame.index, 0}).frame;
  else if (frame.kind == AddressFrame::Kind::Group)
    chosen = groupFrames[frame.index];
  else if (frame.kind == AddressFrame::Kind::Symbol)
    chosen = locate(frame.index, {}).frame;
  else if (definition.isDefined() && isLeftToLinker[symbol]) // its group, as a public's would be
    chosen = groupFrameOfSection[definition.index].value_or(chosen);
  // No distance is known between a fixed address and the program, so the offset stays as it is.
  if (chosen.isFixed != address.target.isFixed)
    address.target.value = chosen.value + address.offset();
  address.frame = chosen;
  return address;
}

FarAddress ProgramLinker::farAddress(FramedAddress address, SectionOffset place) const {
  if (!llvm::isUInt<16>(address.offset()))
    fail(msg::fixupOverflow, describePlace(module, place));
  return {static_cast<uint16_t>(address.offset()), address.paragraph()};
}

/// What goes into the field, or into its first part if it is a far pointer.
int64_t ProgramLinker::offsetValue(const Module::Relocation &relocation, FramedAddress address,
                                   SectionOffset place) const {
  const RelocationKind kind = relocation.kind;
  const auto addend = static_cast<uint64_t>(relocation.addend);
  if (isRelative(kind)) {
    const FramedAddress field = locate(place);
    const int64_t distance = addend + address.target.value - field.target.value - fieldSize(kind);
    const bool reaches = kind == RelocationKind::Branch8
                             ? llvm::isInt<8>(distance)
                             : fieldSize(kind) > 2 || llvm::isInt<17>(distance);
    if (!reaches || address.target.isFixed)
      fail(msg::fixupOverflow, describePlace(module, place));
    return distance;
  }
  if (kind >= RelocationKind::ImageRelative && kind <= RelocationKind::SectionIndex)
    fail(msg::needsCoff, describePlace(module, place));
  if (kind == RelocationKind::SegmentBase)
    return addend + address.paragraph();
  const bool mayBeAny = offsetFieldSize(kind) > 2 || address.target.isFixed;
  const int64_t offset = mayBeAny ? address.offset() : farAddress(address, place).offset;
  return addend + (kind == RelocationKind::HighByte ? offset >> 8 : offset);
}

void ProgramLinker::relocate(uint32_t sectionIndex, uint32_t index) {
  using enum RelocationKind;
  Module::Section &section = module.sections[sectionIndex];
  const Module::Relocation &relocation = section.relocations[index];
  const RelocationKind kind = relocation.kind;
  const FramedAddress address = locate(relocation.symbol, section.frames[index]);
  SectionOffset place{sectionIndex, relocation.offset};
  storeAddend(section, relocation, offsetValue(relocation, address, place));
  if (kind == FarPointer16 || kind == FarPointer32) {
    place.offset += offsetFieldSize(kind);
    // As in ml's objects, the addend spans the whole field.
    const int64_t upperAddend = relocation.addend >> (8 * offsetFieldSize(kind));
    llvm::support::endian::write16le(&section.bytes[place.offset],
                                     address.paragraph() + upperAddend);
  } else if (kind != SegmentBase) {
    return;
  }
  if (address.frame.isFixed)
    return;
  FramedAddress word = locate(place);
  word.frame.value += llvm::alignDown(word.offset(), 0x10000); // in a large 32-bit segment
  program.segmentWords.push_back({farAddress(word, place), place});
}

void ProgramLinker::findOrigin() {
  for (const uint32_t index : layout.order) {
    const Module::Section &section = module.sections[index];
    if (section.origin < section.size) {
      program.origin = layout.sections[index].address + section.origin;
      return;
    }
  }
}

void ProgramLinker::copy(const Stretch &stretch) {
  const auto [begin, end] = stretch.bytes;
  const uint64_t address = layout.sections[stretch.section].address + begin;
  assert(address >= program.origin && "a section has no bytes below its origin");
  const uint64_t start = address - program.origin;
  // DOS's linker keeps all of a segment that has any data.
  const Module::Section &section = module.sections[stretch.section];
  const uint32_t kept = module.target.format == ObjectFormat::Binary ? end : section.size;
  if (start + (kept - begin) > limits::initializedSize)
    fail(msg::imageTooLarge, section.name);
  program.bytes.resize(std::max<size_t>(program.bytes.size(), start + (kept - begin)));
  std::copy_n(&section.bytes[begin], end - begin, &program.bytes[start]);
}

void ProgramLinker::findEntryAndStack() {
  if (module.target.format == ObjectFormat::Binary)
    return;
  if (module.entry) {
    FramedAddress entry = locate(*module.entry, module.entryFrame);
    entry.target.value += module.entryAddend;
    if (!llvm::isUInt<16>(entry.offset()))
      fail(msg::fixupOverflow, "the start address");
    program.entry = {static_cast<uint16_t>(entry.offset()), entry.paragraph()};
  } else if (!layout.order.empty() && module.target.format == ObjectFormat::Mz) {
    // It passes over the zeros that .DOSSEG puts first.
    const SectionOffset first{layout.order.front(), 0};
    program.entry = farAddress(locate(first), first);
  }
  for (const auto &[index, section] : llvm::enumerate(module.sections)) {
    if (section.combine != CombineType::Stack || section.paragraph)
      continue;
    const FramedAddress top = locate({static_cast<uint32_t>(index), section.size});
    program.stackTop = {static_cast<uint16_t>(top.offset()), top.paragraph()}; // 64 KiB gives 0
  }
}

Program ProgramLinker::link() {
  refuseUnresolved();
  program.size = layout.size;
  findOrigin();
  for (const Stretch &stretch : writtenStretches(module)) {
    if (module.sections[stretch.section].paragraph) // AT only describes memory
      continue;
    for (const uint32_t index : llvm::seq(stretch.relocations.begin, stretch.relocations.end))
      relocate(stretch.section, index);
    copy(stretch);
  }
  findEntryAndStack();
  return std::move(program);
}

} // namespace

Program linkAlone(Module &module) { return ProgramLinker(module).link(); }

std::string describePlace(const Module &module, SectionOffset place) {
  return module.sections[place.section].name + "+0" + llvm::utohexstr(place.offset) + "h";
}

} // namespace omasm
