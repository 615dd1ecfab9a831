// How each kind of reference reaches its symbol in ELF, so that x64 code is position-independent
// wherever its instructions allow.
#pragma once

#include "Code/Module.h"

namespace omasm {

struct ElfRelocation {
  unsigned type; // R_386_* or R_X86_64_*
  int64_t addend;
  bool namesSection; // that of the symbol, in the symbol's place
};

/// It may put an instruction of the same size and effect in the place of the one in `section`.
ElfRelocation lowerRelocation(const Module &module, Module::Section &section,
                              const Module::Relocation &relocation);

} // namespace omasm
