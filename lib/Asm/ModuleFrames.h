// Turns the frames that a source has named into those of a module.
#pragma once

#include "Code/Emitter.h"
#include "Code/SectionWriter.h"

namespace omasm {

class ModuleFrames {
public:
  /// Adds the groups to the module.
  ModuleFrames(Context &context, const Emitter &emitter, SymbolResolver &resolver, Module &module);

  uint32_t indexOf(const Label &group) const { return groupIndexes.at(&group); }
  AddressFrame frameOf(const Fixup &fixup) const;
  AddressFrame entryFrame(const Label &entry) const;

private:
  AddressFrame unstatedFrame(const Fixup &fixup) const;

  Context &context;
  SymbolResolver &resolver;
  llvm::DenseMap<const Label *, uint32_t> groupIndexes;
  std::optional<uint32_t> flatGroup;
  std::optional<uint32_t> dataGroup; // where a linker puts the near COMMs
};

} // namespace omasm
