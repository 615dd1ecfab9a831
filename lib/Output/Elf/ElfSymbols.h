// What a module's symbols are in ELF's terms.
#pragma once

#include "Code/Module.h"

#include "llvm/Support/Alignment.h"

namespace omasm {

/// ELF has no name that stands for another. So each becomes a weak definition: at the place of its
/// target or, if that is code in another module, at a jump to it.
void defineWeakNames(Module &module);

/// Gives the label that END names one of the names by which linkers know an entry point.
void nameEntry(Module &module);

bool isListedInElf(const Module::Symbol &symbol);
unsigned elfBinding(const Module::Symbol &symbol);    // STB_*
unsigned elfType(const Module::Symbol &symbol);       // STT_*
unsigned elfVisibility(const Module::Symbol &symbol); // STV_*
llvm::Align commonAlignment(const Module::Symbol &symbol);

} // namespace omasm
