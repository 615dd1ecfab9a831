// LLVM has no OMF writer. An object is a series of records: definitions first, which later records
// refer to by number, and then the data, each piece followed by its fixups.
#include "Output/Omf/Omf.h"

#include "Output/FinishedBytes.h"
#include "Output/Messages.h"
#include "Output/Omf/OmfRecord.h"
#include "Output/Stretches.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

using enum OmfRecord::Type;
using SymbolKind = Module::Symbol::Kind;

enum class CommentClass : uint8_t {
  DosSeg = 0x9E,
  Library = 0x9F,
  Extension = 0xA0,
  WeakExternal = 0xA8
};

OmfRecord comment(CommentClass kind) {
  constexpr uint8_t noPurge = 0x80;
  return OmfRecord(Coment).byte(noPurge).byte(llvm::to_underlying(kind));
}

uint8_t alignmentCode(const Module::Section &section) {
  if (section.paragraph)
    return 0;
  constexpr uint32_t alignments[] = {1, 2, 16, 256, 4};
  const auto *found = llvm::find(alignments, section.alignment);
  if (found == std::end(alignments))
    fail(msg::unfitForOmf, "the alignment of " + section.name);
  return 1 + (found - alignments);
}

uint8_t combineCode(const Module::Section &section) {
  constexpr uint8_t codes[] = {0, 2, 5, 6, 1}; // in the order of CombineType
  return section.paragraph ? 0 : codes[llvm::to_underlying(section.combine)];
}

/// What a fixup fills, as OMF numbers it.
uint8_t locationCode(RelocationKind kind) {
  using enum RelocationKind;
  switch (kind) {
  case LowByte:
  case Branch8:
    return 0;
  case Address16:
  case Branch16:
    return 1;
  case SegmentBase:
    return 2;
  case FarPointer16:
    return 3;
  case HighByte:
    return 4;
  case LoaderOffset16:
    return 5;
  case Address32:
  case Address64:
  case Relative32:
  case Branch32:
    return 9;
  case FarPointer32:
    return 11;
  case LoaderOffset32:
    return 13;
  default:
    fail(msg::needsCoff);
  }
}

class OmfWriter {
public:
  OmfWriter(Module &module, llvm::raw_ostream &out)
      : module(module), out(out), externals(module.symbols.size()) {}
  void write();

private:
  void writeFileName(StringRef path);
  void writeNames();
  void writeSegment(const Module::Section &section);
  void writeGroup(const Module::Group &group);
  void writeExternals(llvm::function_ref<bool(uint32_t)> isChosen);
  void writeCommunal(uint32_t index);
  void writeReferences();
  void writePublic(const Module::Symbol &symbol, ArrayRef<uint32_t> groupOfSection);
  void writeDefinitions();
  uint32_t displacementOf(uint32_t symbol) const;
  void addAddress(OmfRecord &record, uint32_t symbol, AddressFrame frame,
                  std::optional<uint32_t> displacement) const;
  void writeFixups(const Stretch &stretch, bool wide);
  void writeData(const Stretch &stretch);
  void writeLines();
  void writeEnd();

  Module &module;
  llvm::raw_ostream &out;
  llvm::DenseMap<StringRef, uint32_t> names;
  std::vector<uint32_t> externals; // for each symbol, its number among the externals, or 0
  uint32_t externalCount = 0;
};

/// The first names the module, and the others the source of the line numbers that follow.
void OmfWriter::writeFileName(StringRef path) {
  OmfRecord(Theadr).name(path.take_back(OmfRecord::longestName)).flush(out);
}

void OmfWriter::writeNames() {
  OmfRecord record(Lnames);
  const auto add = [&](StringRef name) {
    if (record.isFull())
      record.flush(out);
    const bool isNew = names.try_emplace(name, names.size() + 1).second;
    if (isNew)
      record.name(name);
  };
  add("");
  for (const Module::Section &section : module.sections) {
    add(section.name);
    add(section.className);
  }
  for (const Module::Group &group : module.groups)
    add(group.name);
  if (!record.empty())
    record.flush(out);
}

void OmfWriter::writeSegment(const Module::Section &section) {
  const bool is32Bit = section.mode == Mode::Bits32;
  const bool isBig = !is32Bit && section.size == 0x10000; // whose size is written as 0
  OmfRecord record(Segdef, !isBig && !llvm::isUInt<16>(section.size));
  record.byte(alignmentCode(section) << 5 | combineCode(section) << 2 | isBig << 1 | +is32Bit);
  if (section.paragraph)
    record.word(*section.paragraph).byte(0);
  record.offset(section.size).index(names.at(section.name)).index(names.at(section.className));
  record.index(names.at("")).flush(out); // the overlay
}

void OmfWriter::writeGroup(const Module::Group &group) {
  constexpr uint8_t segmentFollows = 0xFF;
  OmfRecord record(Grpdef);
  record.index(names.at(group.name));
  if (!group.isFlat())
    for (const uint32_t section : group.sections)
      record.byte(segmentFollows).index(section + 1);
  record.flush(out);
}

void OmfWriter::writeExternals(llvm::function_ref<bool(uint32_t)> isChosen) {
  OmfRecord record(Extdef);
  for (const uint32_t index : llvm::seq<uint32_t>(module.symbols.size())) {
    if (externals[index] || !isChosen(index))
      continue;
    if (record.isFull())
      record.flush(out);
    record.name(module.symbols[index].name).index(0);
    ++externalCount;
    externals[index] = externalCount;
  }
  if (!record.empty())
    record.flush(out);
}

void OmfWriter::writeCommunal(uint32_t index) {
  constexpr uint8_t far = 0x61;
  constexpr uint8_t near = 0x62;
  const Module::Symbol &symbol = module.symbols[index];
  OmfRecord record(Comdef);
  record.name(symbol.name).index(0);
  if (symbol.kind == SymbolKind::FarCommon)
    record.byte(far).length(symbol.size / std::max(symbol.value, 1U)).length(symbol.value);
  else
    record.byte(near).length(symbol.size);
  record.flush(out);
  ++externalCount;
  externals[index] = externalCount;
}

/// In ml's order, since a linker searches its libraries in that.
void OmfWriter::writeReferences() {
  const ArrayRef<Module::Symbol> symbols = module.symbols;
  llvm::DenseSet<uint32_t> fallbacks; // each must be an external, even if it is defined here
  for (const Module::Symbol &symbol : symbols)
    if (symbol.kind == SymbolKind::Weak)
      fallbacks.insert(symbol.index);

  const auto isExternal = [&](uint32_t at) { return symbols[at].kind == SymbolKind::External; };
  writeExternals([&](uint32_t at) { return isExternal(at) && !symbols[at].isOnlyDeclared; });
  writeExternals(isExternal);
  for (const auto &[index, symbol] : llvm::enumerate(symbols))
    if (symbol.isCommon())
      writeCommunal(index);
  writeExternals([&](uint32_t at) { return fallbacks.contains(at); });
  writeExternals([&](uint32_t at) { return symbols[at].kind == SymbolKind::Weak; });
  for (const auto &[index, symbol] : llvm::enumerate(symbols))
    if (symbol.kind == SymbolKind::Weak)
      comment(CommentClass::WeakExternal)
          .index(externals[index])
          .index(externals[symbol.index])
          .flush(out);
}

void OmfWriter::writePublic(const Module::Symbol &symbol, ArrayRef<uint32_t> groupOfSection) {
  const bool isNarrow =
      llvm::isUInt<16>(symbol.value) ||
      (!symbol.isDefined() && llvm::isInt<16>(static_cast<int32_t>(symbol.value)));
  OmfRecord record(Pubdef, !isNarrow);
  if (symbol.isDefined())
    record.index(groupOfSection[symbol.index]).index(symbol.index + 1);
  else
    record.index(0).index(0).word(0); // in no group or segment, at paragraph 0
  record.name(symbol.name).offset(symbol.value).index(0).flush(out);

  constexpr uint8_t exportDefinition = 2;
  constexpr uint32_t mostParameterWords = 31;
  if (symbol.visibility == Module::Symbol::Visibility::Exported)
    comment(CommentClass::Extension)
        .byte(exportDefinition)
        .byte(std::min(symbol.parameterSize / 2, mostParameterWords)) // and no flags
        .name(symbol.name)
        .name("") // nor another name inside the module
        .flush(out);
}

void OmfWriter::writeDefinitions() {
  std::vector<uint32_t> groupOfSection(module.sections.size());
  for (const auto &[index, group] : llvm::enumerate(module.groups))
    for (const uint32_t section : group.sections)
      if (!groupOfSection[section])
        groupOfSection[section] = index + 1;
  for (const Module::Symbol &symbol : module.symbols) {
    if (symbol.kind == SymbolKind::Alias)
      OmfRecord(Alias).name(symbol.name).name(module.symbols[symbol.index].name).flush(out);
    else if ((symbol.isDefined() || symbol.kind == SymbolKind::Absolute) &&
             symbol.visibility != Module::Symbol::Visibility::Local)
      writePublic(symbol, groupOfSection);
  }
}

/// A place in this module goes by its segment and this offset.
uint32_t OmfWriter::displacementOf(uint32_t symbol) const {
  return module.symbols[symbol].isDefined() ? module.symbols[symbol].value : 0;
}

/// Appends a frame and a target, after a byte that says how each is given.
void OmfWriter::addAddress(OmfRecord &record, uint32_t symbol, AddressFrame frame,
                           std::optional<uint32_t> displacement) const {
  enum Method : uint8_t { BySegment = 0, ByGroup = 1, ByExternal = 2, ByTarget = 5 };
  using Reference = std::pair<Method, uint32_t>;
  const auto referenceTo = [this](uint32_t index) -> Reference {
    const Module::Symbol &named = module.symbols[index];
    if (named.isDefined())
      return {BySegment, named.index + 1};
    if (named.kind == SymbolKind::Group)
      return {ByGroup, named.index + 1};
    if (!externals[index])
      fail(msg::unfitForOmf, "the address of " + named.name);
    return {ByExternal, externals[index]};
  };
  const auto [targetMethod, target] = referenceTo(symbol);
  const auto [frameMethod, frameIndex] = [&]() -> Reference {
    switch (frame.kind) {
    case AddressFrame::Kind::Section:
      return {BySegment, frame.index + 1};
    case AddressFrame::Kind::Group:
      return {ByGroup, frame.index + 1};
    case AddressFrame::Kind::Symbol:
      return referenceTo(frame.index);
    default:
      return {ByTarget, 0};
    }
  }();

  constexpr uint8_t noDisplacement = 4;
  record.byte(frameMethod << 4 | (displacement ? 0 : noDisplacement) | targetMethod);
  if (frameMethod != ByTarget)
    record.index(frameIndex);
  record.index(target);
  if (displacement)
    record.offset(*displacement);
}

/// Writes those fixups of a stretch that need a wide record, or those that do not.
void OmfWriter::writeFixups(const Stretch &stretch, bool wide) {
  constexpr uint8_t isFixup = 0x80; // and not a thread
  constexpr uint8_t countsFromFrame = 0x40;
  constexpr uint8_t firstWideLocation = 9;
  const Module::Section &section = module.sections[stretch.section];
  OmfRecord record(Fixupp, wide);
  for (const uint32_t index : llvm::seq(stretch.relocations.begin, stretch.relocations.end)) {
    const Module::Relocation &relocation = section.relocations[index];
    const uint8_t location = locationCode(relocation.kind);
    uint32_t displacement = displacementOf(relocation.symbol);
    if (relocation.kind == RelocationKind::SegmentBase) // a linker may check that it is in reach
      displacement &= 0xFFFF;
    if (wide != (location >= firstWideLocation || !llvm::isUInt<16>(displacement)))
      continue;
    if (record.isFull())
      record.flush(out);
    const uint32_t offset = relocation.offset - stretch.bytes.begin;
    const uint8_t mode = isRelative(relocation.kind) ? 0 : countsFromFrame;
    record.byte(isFixup | mode | location << 2 | offset >> 8).byte(offset);
    addAddress(record, relocation.symbol, section.frames[index],
               displacement ? std::optional(displacement) : std::nullopt);
  }
  if (!record.empty())
    record.flush(out);
}

void OmfWriter::writeData(const Stretch &stretch) {
  Module::Section &section = module.sections[stretch.section];
  for (const uint32_t index : llvm::seq(stretch.relocations.begin, stretch.relocations.end))
    storeAddend(section, section.relocations[index], section.relocations[index].addend);
  const auto [begin, end] = stretch.bytes;
  OmfRecord record(Ledata, !llvm::isUInt<16>(end - 1));
  record.index(stretch.section + 1).offset(begin);
  record.bytes(ArrayRef(section.bytes).slice(begin, end - begin)).flush(out);
  writeFixups(stretch, /*wide=*/false);
  writeFixups(stretch, /*wide=*/true);
}

/// A line whose number needs more than 16 bits is left out.
void OmfWriter::writeLines() {
  uint32_t file = 0;
  ArrayRef<DebugData::Line> lines = module.debug.lines;
  while (!lines.empty()) {
    const uint32_t section = lines.front().place.section;
    if (lines.front().file != file) {
      file = lines.front().file;
      writeFileName(module.debug.files[file].path);
    }
    OmfRecord record(Linnum, module.sections[section].size > 0x10000);
    record.index(0).index(section + 1);
    while (!lines.empty() && !record.isFull() && lines.front().file == file &&
           lines.front().place.section == section) {
      const DebugData::Line &line = lines.consume_front();
      if (llvm::isUInt<16>(line.number))
        record.word(line.number).offset(line.place.offset);
    }
    record.flush(out);
  }
}

void OmfWriter::writeEnd() {
  constexpr uint8_t mainWithStart = 0xC1;
  if (!module.entry)
    return OmfRecord(Modend).byte(0).flush(out);
  const Module::Symbol &entry = module.symbols[*module.entry];
  const uint32_t displacement = displacementOf(*module.entry) + module.entryAddend;
  const bool is32Bit = entry.isDefined() && module.sections[entry.index].mode == Mode::Bits32;
  OmfRecord record(Modend, is32Bit);
  record.byte(mainWithStart);
  const AddressFrame frame = module.entryFrame;
  const bool isFlat =
      frame.kind == AddressFrame::Kind::Group && module.groups[frame.index].isFlat();
  addAddress(record, *module.entry, isFlat ? AddressFrame() : frame, displacement); // as in ml
  record.flush(out);
}

void OmfWriter::write() {
  writeFileName(module.sourceName);
  if (module.hasDosOrder)
    comment(CommentClass::DosSeg).flush(out);
  for (const std::string &library : module.libraries)
    comment(CommentClass::Library).bytes(llvm::arrayRefFromStringRef(library)).flush(out);
  writeNames();
  for (const Module::Section &section : module.sections)
    writeSegment(section);
  for (const Module::Group &group : module.groups)
    writeGroup(group);
  writeReferences();
  writeDefinitions();
  for (const Stretch &stretch : writtenStretches(module, OmfRecord::mostData))
    writeData(stretch);
  writeLines();
  writeEnd();
}

} // namespace

void writeOmf(Module &module, llvm::raw_ostream &out) { OmfWriter(module, out).write(); }

} // namespace omasm
