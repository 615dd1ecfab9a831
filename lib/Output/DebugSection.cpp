// LLVM serializes each subsection straight into its place in the section.
#include "Output/DebugSection.h"

#include "llvm/DebugInfo/CodeView/DebugSubsectionRecord.h"
#include "llvm/Support/BinaryStreamWriter.h"

namespace omasm {

DebugSection::DebugSection(StringRef name)
    : section{.name = name.str(),
              .characteristics = characteristics,
              .alignment = 4,
              .bytes = {llvm::COFF::DEBUG_SECTION_MAGIC, 0, 0, 0}} {}

uint32_t DebugSection::add(const llvm::codeview::DebugSubsection &subsection) {
  llvm::codeview::DebugSubsectionHeader header;
  header.Kind = llvm::to_underlying(subsection.kind());
  header.Length = subsection.calculateSerializedSize();
  const uint32_t start = size();
  section.bytes.resize(llvm::alignTo(start + sizeof header + header.Length, 4));
  llvm::BinaryStreamWriter writer(MutableArrayRef(section.bytes).drop_front(start),
                                  llvm::endianness::little);
  llvm::cantFail(writer.writeObject(header));
  llvm::cantFail(subsection.commit(writer));
  return start + sizeof header;
}

void DebugSection::relocate(uint32_t offset, uint32_t target, bool toSection) {
  section.relocations.push_back({0, offset, target, RelocationKind::SectionRelative, toSection});
  section.relocations.push_back({0, offset + 4, target, RelocationKind::SectionIndex, toSection});
}

void DebugSection::moveTo(Module &module) {
  section.size = size();
  module.sections.push_back(std::move(section));
}

} // namespace omasm
