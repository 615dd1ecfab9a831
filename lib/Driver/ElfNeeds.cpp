#include "Driver/ElfNeeds.h"

#include "Driver/ObjectFiles.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/BinaryFormat/Magic.h"
#include "llvm/Object/ELFTypes.h"

namespace omasm {
namespace {

namespace ELF = llvm::ELF;

/// Calls `visit` for each record in `bytes`, which a library may hold at any alignment.
template <class Record, class Visitor> void forEachRecord(StringRef bytes, Visitor visit) {
  for (; bytes.size() >= sizeof(Record); bytes = bytes.drop_front(sizeof(Record))) {
    Record record;
    std::memcpy(&record, bytes.data(), sizeof record);
    visit(record);
  }
}

template <class Class> class NeedsReader {
public:
  NeedsReader(StringRef image, ElfNeeds &needs) : image(image), needs(needs) {}

  void read() {
    using Header = typename Class::Ehdr;
    forEachRecord<Header>(image.take_front(sizeof(Header)), [&](const Header &header) {
      // The count is 0 if it is too large for its field. The table then ends the file.
      const size_t size = header.e_shnum ? header.e_shnum * sizeof(Section) : StringRef::npos;
      forEachRecord<Section>(image.substr(header.e_shoff, size),
                             [&](const Section &section) { sections.push_back(section); });
    });
    for (const Section &section : sections) {
      if (section.sh_type == ELF::SHT_LLVM_DEPENDENT_LIBRARIES)
        readLibraries(section);
      else if (section.sh_type == ELF::SHT_SYMTAB && section.sh_link < sections.size())
        readSymbols(section);
      else if (section.sh_type == ELF::SHT_RELA && section.sh_info < sections.size())
        readRelocations(section);
    }
    // x86 has no addresses that count from the instruction.
    needs.hasFixedAddresses |= !Class::Is64Bits;
  }

private:
  using Section = typename Class::Shdr;

  StringRef contents(const Section &section) const {
    return image.substr(section.sh_offset, section.sh_size);
  }

  void readLibraries(const Section &section) {
    for (const StringRef name : llvm::split(contents(section), StringRef("\0", 1)))
      if (!name.empty())
        needs.libraries.push_back(name.str());
  }

  void readSymbols(const Section &section) {
    const StringRef names = contents(sections[section.sh_link]);
    forEachRecord<typename Class::Sym>(contents(section), [&](const auto &symbol) {
      if (!symbol.isExternal() || !symbol.isDefined())
        return;
      const StringRef name = names.substr(symbol.st_name).split('\0').first;
      needs.definesMain |= name == "main";
      needs.definesStart |= name == "_start";
    });
  }

  /// The loader can relocate only a whole address, and only in writable memory.
  void readRelocations(const Section &section) {
    const uint64_t flags = sections[section.sh_info].sh_flags;
    if (!(flags & ELF::SHF_ALLOC))
      return;
    forEachRecord<typename Class::Rela>(contents(section), [&](const auto &relocation) {
      const uint32_t type = relocation.getType(/*isMips64EL=*/false);
      needs.hasFixedAddresses |= type == ELF::R_X86_64_32 || type == ELF::R_X86_64_32S ||
                                 (type == ELF::R_X86_64_64 && !(flags & ELF::SHF_WRITE));
    });
  }

  StringRef image;
  ElfNeeds &needs;
  std::vector<Section> sections;
};

} // namespace

void ElfNeeds::addFile(StringRef path) {
  forEachObject(path, [this](StringRef image) {
    if (llvm::identify_magic(image) != llvm::file_magic::elf_relocatable)
      return;
    if (image[ELF::EI_CLASS] == ELF::ELFCLASS64)
      NeedsReader<llvm::object::ELF64LE>(image, *this).read();
    else
      NeedsReader<llvm::object::ELF32LE>(image, *this).read();
  });
}

} // namespace omasm
