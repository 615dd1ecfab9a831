#include "Output/Coff/DebugSection.h"

#include "llvm/BinaryFormat/COFF.h"
#include "llvm/DebugInfo/CodeView/DebugSubsectionRecord.h"
#include "llvm/Support/BinaryStreamWriter.h"

namespace omasm {

constexpr uint32_t subsectionAlignment = 4;

DebugSection::DebugSection(Module &module, StringRef name, std::optional<uint32_t> group)
    : TableSection(module, name, attributes, /*alignment=*/1, group) {
  appendInteger<uint32_t>(llvm::COFF::DEBUG_SECTION_MAGIC);
}

/// LLVM serializes the subsection straight into its place.
uint32_t DebugSection::add(const llvm::codeview::DebugSubsection &subsection) {
  llvm::codeview::DebugSubsectionHeader header;
  header.Kind = llvm::to_underlying(subsection.kind());
  header.Length = subsection.calculateSerializedSize();
  const uint32_t start = size();
  const MutableArrayRef<uint8_t> room =
      grow(llvm::alignTo(sizeof header + header.Length, subsectionAlignment));
  llvm::BinaryStreamWriter writer(room, llvm::endianness::little);
  llvm::cantFail(writer.writeObject(header));
  llvm::cantFail(subsection.commit(writer));
  return start + sizeof header;
}

void DebugSection::relocateAddress(uint32_t offset, uint32_t symbol, uint32_t addend) {
  relocate(offset, RelocationKind::SectionRelative, symbol, addend);
  relocate(offset + fieldSize(RelocationKind::SectionRelative), RelocationKind::SectionIndex,
           symbol, 0);
}

DebugSections::DebugSections(Module &module) : module(module), shared(module, ".debug$S") {}

DebugSection DebugSections::describing(uint32_t section) {
  const std::optional<uint32_t> group = module.sections[section].group;
  if (!group)
    return shared;
  return byGroup.try_emplace(*group, module, ".debug$S", group).first->second;
}

void DebugSections::indexSymbols() {
  for (const auto &[index, symbol] : llvm::enumerate(module.symbols))
    if (symbol.isDefined())
      symbols.try_emplace({symbol.index, symbol.value}, index);
}

uint32_t DebugSections::symbolAt(SectionOffset place) {
  if (symbols.empty())
    indexSymbols();
  const auto [entry, isNew] = symbols.try_emplace({place.section, place.offset});
  if (isNew)
    entry->second = module.addLocalSymbol("$$" + Twine(module.symbols.size()), place);
  return entry->second;
}

} // namespace omasm
