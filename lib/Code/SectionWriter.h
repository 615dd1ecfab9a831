// Turns a section whose layout is settled into its final bytes and relocations.
#pragma once

#include "Code/Section.h"

namespace omasm {

/// Gives the index in Module::symbols of a label.
using ExternalIndex = llvm::function_ref<uint32_t(const Label &)>;

/// Empties `section` as it goes.
Module::Section writeSection(Context &context, Section &section, ExternalIndex externalIndex);

} // namespace omasm
