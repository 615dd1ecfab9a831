// The sections of an ELF object: their names, types, flags and order.
#pragma once

#include "Code/Module.h"

namespace omasm {

struct ElfSectionHeader {
  std::string name;
  unsigned type;  // SHT_*
  unsigned flags; // SHF_*
  unsigned entrySize = 0;
};

ElfSectionHeader elfSectionHeader(const Module &module, const Module::Section &section);

/// The indexes of the sections, in the order in which the linker should lay them out.
std::vector<uint32_t> elfSectionOrder(const Module &module);

/// Adds the sections that tell the linker of INCLUDELIB's libraries, and that the stack need not be
/// executable.
void addLinkerSections(Module &module);

} // namespace omasm
