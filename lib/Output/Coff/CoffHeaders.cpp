#include "Output/Coff/CoffHeaders.h"

#include "llvm/BinaryFormat/COFF.h"
#include "llvm/Object/COFF.h"

namespace omasm {

std::string coffSectionName(const Module::Section &section) {
  switch (section.standard) {
  case StandardSection::None:
    break;
  case StandardSection::Text:
    return ".text$mn" + section.name;
  case StandardSection::Data:
    return ".data" + section.name;
  case StandardSection::ReadOnlyData:
    return ".rdata" + section.name;
  case StandardSection::Bss:
    return ".bss" + section.name;
  }
  return section.name;
}

static uint32_t contentsFlag(Segment::Contents contents) {
  switch (contents) {
  case Segment::Contents::Code:
    return llvm::COFF::IMAGE_SCN_CNT_CODE;
  case Segment::Contents::Uninitialized:
    return llvm::COFF::IMAGE_SCN_CNT_UNINITIALIZED_DATA;
  case Segment::Contents::Data:
    break;
  }
  return llvm::COFF::IMAGE_SCN_CNT_INITIALIZED_DATA;
}

uint32_t coffCharacteristics(const Module::Section &section) {
  using namespace llvm::COFF;
  using enum SectionAttributes;
  static constexpr std::pair<SectionAttributes, uint32_t> flagsOfAttributes[] = {
      {Read, IMAGE_SCN_MEM_READ},
      {Write, IMAGE_SCN_MEM_WRITE},
      {Execute, IMAGE_SCN_MEM_EXECUTE},
      {Shared, IMAGE_SCN_MEM_SHARED},
      {NotPaged, IMAGE_SCN_MEM_NOT_PAGED},
      {NotCached, IMAGE_SCN_MEM_NOT_CACHED},
      {Discardable, IMAGE_SCN_MEM_DISCARDABLE},
      {LinkerInfo, IMAGE_SCN_LNK_INFO},
  };
  uint32_t flags = contentsFlag(section.contents);
  for (const auto &[attribute, flag] : flagsOfAttributes)
    if (any(section.attributes & attribute))
      flags |= flag;
  if (section.mode == Mode::Bits16)
    flags |= IMAGE_SCN_MEM_16BIT;
  if (section.group)
    flags |= IMAGE_SCN_LNK_COMDAT;
  return flags;
}

void CoffHeaderFilter::expectSections(size_t count) {
  using namespace llvm::COFF;
  assert(tell() == 0 && "the headers come first");
  tableStart = count > MaxNumberOfSections16 ? Header32Size : Header16Size;
  tableEnd = tableStart + (count * SectionSize);
}

void CoffHeaderFilter::write_impl(const char *bytes, size_t size) {
  StringRef rest(bytes, size);
  written += size;
  if (headers.size() < tableEnd) {
    const StringRef part = rest.take_front(tableEnd - headers.size());
    headers += part;
    rest = rest.drop_front(part.size());
    if (headers.size() == tableEnd) {
      correctHeaders();
      out << headers;
      bytesBeforeStrings = findStrings() - tableEnd;
    }
  }
  const StringRef passed = rest.take_front(bytesBeforeStrings);
  out << passed;
  bytesBeforeStrings -= passed.size();
  strings.fillRoom(rest.drop_front(passed.size()));
}

uint64_t CoffHeaderFilter::findStrings() const {
  using namespace llvm::COFF;
  const auto afterSymbols = [](const auto *header, uint64_t symbolSize) {
    return header->PointerToSymbolTable + (header->NumberOfSymbols * symbolSize);
  };
  if (tableStart == Header32Size)
    return afterSymbols(
        reinterpret_cast<const llvm::object::coff_bigobj_file_header *>(headers.data()),
        Symbol32Size);
  return afterSymbols(reinterpret_cast<const llvm::object::coff_file_header *>(headers.data()),
                      Symbol16Size);
}

void CoffHeaderFilter::pwrite_impl(const char * /*bytes*/, size_t /*size*/, uint64_t /*offset*/) {
  llvm_unreachable("MC writes a COFF object in one pass");
}

void CoffHeaderFilter::correctHeaders() {
  using namespace llvm::COFF;
  for (size_t at = tableStart; at != tableEnd; at += SectionSize) {
    auto &header = *reinterpret_cast<llvm::object::coff_section *>(&headers[at]);
    if (header.Characteristics & IMAGE_SCN_LNK_INFO)
      header.Characteristics &= ~IMAGE_SCN_ALIGN_MASK;
    if (header.SizeOfRawData == 0)
      header.PointerToRawData = 0;
  }
}

} // namespace omasm
