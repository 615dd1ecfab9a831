#include "Output/Elf/ElfSections.h"

#include "Output/Messages.h"
#include "Output/TableSection.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/ELF.h"

namespace omasm {
namespace {

namespace ELF = llvm::ELF;

constexpr llvm::StringLiteral stackNote = ".note.GNU-stack";
constexpr llvm::StringLiteral libraryList = ".deplibs";

/// What follows the $ in a segment's name, which orders it among the parts of one section.
StringRef partOf(const Module::Section &section) {
  return StringRef(section.name).split('$').second;
}

/// Constants that hold addresses must be writable until the loader has relocated them.
StringRef standardElfName(const Module::Section &section) {
  switch (section.standard) {
  case StandardSection::Text:
    return ".text";
  case StandardSection::Data:
    return ".data";
  case StandardSection::ReadOnlyData:
    return section.relocations.empty() ? ".rodata" : ".data.rel.ro";
  case StandardSection::Bss:
    return ".bss";
  case StandardSection::None:
    break;
  }
  llvm_unreachable("only a standard section has a standard name");
}

/// Linkers gather .text.NAME into .text, and likewise for the other standard sections. Any other
/// parts are gathered only if they have the same name.
std::string elfSectionName(const Module &module, const Module::Section &section) {
  if (section.standard == StandardSection::None) {
    const StringRef whole = StringRef(section.name).split('$').first;
    return whole.empty() ? section.name : whole.str();
  }
  std::string name = standardElfName(section).str();
  if (!partOf(section).empty())
    name += ("." + partOf(section)).str();
  // A group stays a plain section: ELF's COMDAT would hide a procedure that is defined twice.
  if (section.group)
    name += ("." + module.symbols[*section.group].name).str();
  return name;
}

unsigned elfSectionType(const Module::Section &section, StringRef name) {
  if (section.contents == Segment::Contents::Uninitialized)
    return ELF::SHT_NOBITS;
  return llvm::StringSwitch<unsigned>(name)
      .Case(stackNote, ELF::SHT_PROGBITS)
      .Case(libraryList, ELF::SHT_LLVM_DEPENDENT_LIBRARIES)
      .StartsWith(".note", ELF::SHT_NOTE)
      .StartsWith(".preinit_array", ELF::SHT_PREINIT_ARRAY)
      .StartsWith(".init_array", ELF::SHT_INIT_ARRAY)
      .StartsWith(".fini_array", ELF::SHT_FINI_ARRAY)
      .Default(ELF::SHT_PROGBITS);
}

unsigned elfSectionFlags(const Module::Section &section) {
  using enum SectionAttributes;
  if (any(section.attributes & LinkerInfo))
    return 0;
  unsigned flags = ELF::SHF_ALLOC;
  const bool isRelocatedConstants =
      section.standard == StandardSection::ReadOnlyData && !section.relocations.empty();
  if (any(section.attributes & Write) || isRelocatedConstants)
    flags |= ELF::SHF_WRITE;
  if (any(section.attributes & Execute))
    flags |= ELF::SHF_EXECINSTR;
  return flags;
}

/// A Windows name such as m.lib stands for the library m.
StringRef elfLibraryName(StringRef written) {
  if (written.contains('\0'))
    fail(msg::unfitForLinker, written);
  StringRef name = written;
  name.consume_back_insensitive(".lib");
  return name.empty() ? written : name;
}

} // namespace

ElfSectionHeader elfSectionHeader(const Module &module, const Module::Section &section) {
  ElfSectionHeader header{.name = elfSectionName(module, section)};
  header.type = elfSectionType(section, header.name);
  header.flags = elfSectionFlags(section);
  if (header.type == ELF::SHT_LLVM_DEPENDENT_LIBRARIES) {
    header.flags = ELF::SHF_MERGE | ELF::SHF_STRINGS;
    header.entrySize = 1;
  }
  return header;
}

/// A Windows linker sorts the parts of a section by name. Others keep the order that they find.
std::vector<uint32_t> elfSectionOrder(const Module &module) {
  const auto indexes = llvm::seq<uint32_t>(module.sections.size());
  std::vector<uint32_t> order(indexes.begin(), indexes.end());
  std::ranges::sort(
      order, {}, [&](uint32_t index) { return std::pair(partOf(module.sections[index]), index); });
  return order;
}

void addLinkerSections(Module &module) {
  if (!module.libraries.empty()) {
    TableSection list(module, libraryList, SectionAttributes::LinkerInfo, 1);
    for (const std::string &library : module.libraries)
      list.appendString(elfLibraryName(library));
  }
  // A module that has the note already has its own say.
  const auto isNote = [](const Module::Section &section) { return section.name == stackNote; };
  if (llvm::none_of(module.sections, isNote))
    module.sections.push_back(
        {.name = stackNote.str(), .attributes = SectionAttributes::LinkerInfo});
}

} // namespace omasm
