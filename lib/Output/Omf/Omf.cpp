// LLVM has no OMF writer. An object is a series of records: definitions first, which later records
// refer to by number, and then the data, each piece followed by its fixups.
#include "Output/Omf/Omf.h"

#include "Output/FinishedBytes.h"
#include "Output/Messages.h"
#include "Output/Omf/OmfDefinitions.h"
#include "Output/Omf/OmfRecord.h"
#include "Output/Stretches.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/ConvertUTF.h"

namespace omasm {
namespace {

using enum OmfRecord::Type;

/// OMF's readers know no UTF-8. As in ml on a Western Windows, a character beyond Latin-1 becomes a
/// question mark, unless it is the fullwidth form of one in ASCII.
std::string inLatin1(StringRef name) {
  constexpr llvm::UTF16 firstFullwidth = u'\uFF01', lastFullwidth = u'\uFF5E';
  SmallVector<llvm::UTF16> characters;
  if (!llvm::convertUTF8ToUTF16String(name, characters))
    return name.str();
  std::string bytes;
  for (llvm::UTF16 c : characters) {
    if (c >= firstFullwidth && c <= lastFullwidth)
      c -= firstFullwidth - '!';
    bytes += llvm::isUInt<8>(c) ? static_cast<char>(c) : '?';
  }
  return bytes;
}
using SymbolKind = Module::Symbol::Kind;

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
  OmfWriter(Module &module, llvm::raw_ostream &out) : module(module), out(out) {}
  void write();

private:
  void writeFileName(StringRef path);
  uint32_t displacementOf(uint32_t symbol) const;
  void addAddress(OmfRecord &record, uint32_t symbol, AddressFrame frame,
                  std::optional<uint32_t> displacement) const;
  void writeFixups(const Stretch &stretch, bool wide);
  void writeData(const Stretch &stretch);
  void writeLines();
  void writeEnd();

  Module &module;
  llvm::raw_ostream &out;
  std::vector<uint32_t> externals;
};

/// The first names the module, and the others the source of the line numbers that follow.
void OmfWriter::writeFileName(StringRef path) {
  OmfRecord(Theadr).name(StringRef(inLatin1(path)).take_back(OmfRecord::longestName)).flush(out);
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
  externals = writeOmfDefinitions(module, out);
  for (const Stretch &stretch : writtenStretches(module, OmfRecord::mostData))
    writeData(stretch);
  writeLines();
  writeEnd();
}

} // namespace

void writeOmf(Module &module, llvm::raw_ostream &out) { OmfWriter(module, out).write(); }

} // namespace omasm
