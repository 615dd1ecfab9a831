#include "Output/Omf/OmfDefinitions.h"

#include "Output/Messages.h"
#include "Output/Omf/OmfRecord.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

using SymbolKind = Module::Symbol::Kind;

enum class CommentClass : uint8_t {
  DosSeg = 0x9E,
  Library = 0x9F,
  Extension = 0xA0,
  WeakExternal = 0xA8
};

OmfRecord comment(CommentClass kind) {
  constexpr uint8_t noPurge = 0x80;
  return OmfRecord(OmfRecord::Type::Coment).byte(noPurge).byte(llvm::to_underlying(kind));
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

class DefinitionWriter {
public:
  DefinitionWriter(const Module &module, llvm::raw_ostream &out)
      : module(module), out(out), externals(module.symbols.size()) {}
  std::vector<uint32_t> write();

private:
  using enum OmfRecord::Type;

  void writeNames();
  void writeSegment(const Module::Section &section);
  void writeGroup(const Module::Group &group);
  void writeExternals(llvm::function_ref<bool(uint32_t)> isChosen);
  void writeCommunal(uint32_t index);
  void writeReferences();
  void writePublic(const Module::Symbol &symbol, ArrayRef<uint32_t> groupOfSection);
  void writePublics();

  const Module &module;
  llvm::raw_ostream &out;
  llvm::DenseMap<StringRef, uint32_t> names;
  std::vector<uint32_t> externals;
  uint32_t externalCount = 0;
};

void DefinitionWriter::writeNames() {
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

void DefinitionWriter::writeSegment(const Module::Section &section) {
  const bool is32Bit = section.mode == Mode::Bits32;
  const bool isBig = !is32Bit && section.size == 0x10000; // whose size is written as 0
  OmfRecord record(Segdef, !isBig && !llvm::isUInt<16>(section.size));
  record.byte(alignmentCode(section) << 5 | combineCode(section) << 2 | isBig << 1 | +is32Bit);
  if (section.paragraph)
    record.word(*section.paragraph).byte(0);
  record.offset(section.size).index(names.at(section.name)).index(names.at(section.className));
  record.index(names.at("")).flush(out); // the overlay
}

void DefinitionWriter::writeGroup(const Module::Group &group) {
  constexpr uint8_t segmentFollows = 0xFF;
  OmfRecord record(Grpdef);
  record.index(names.at(group.name));
  if (!group.isFlat())
    for (const uint32_t section : group.sections)
      record.byte(segmentFollows).index(section + 1);
  record.flush(out);
}

void DefinitionWriter::writeExternals(llvm::function_ref<bool(uint32_t)> isChosen) {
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

void DefinitionWriter::writeCommunal(uint32_t index) {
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
void DefinitionWriter::writeReferences() {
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

void DefinitionWriter::writePublic(const Module::Symbol &symbol,
                                   ArrayRef<uint32_t> groupOfSection) {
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

void DefinitionWriter::writePublics() {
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

std::vector<uint32_t> DefinitionWriter::write() {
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
  writePublics();
  return std::move(externals);
}

} // namespace

std::vector<uint32_t> writeOmfDefinitions(const Module &module, llvm::raw_ostream &out) {
  return DefinitionWriter(module, out).write();
}

} // namespace omasm
