// CodeView's sections, and the addresses in them that the linker has to fill in.
#pragma once

#include "Output/TableSection.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/DebugInfo/CodeView/DebugSubsection.h"

namespace omasm {

/// A .debug$S or .debug$T.
class DebugSection : public TableSection {
public:
  static constexpr SectionAttributes attributes =
      SectionAttributes::Read | SectionAttributes::Discardable;

  DebugSection(Module &module, StringRef name, std::optional<uint32_t> group = {});

  /// Appends a subsection, and gives the offset of its contents.
  uint32_t add(const llvm::codeview::DebugSubsection &subsection);
  /// Makes the six bytes at `offset` the offset and the section of a place `addend` past a symbol.
  void relocateAddress(uint32_t offset, uint32_t symbol, uint32_t addend);
};

/// Tells where to describe a place, and by which symbol. What describes a section of a group must
/// be in that group, so that the linker drops it with the code.
class DebugSections {
public:
  explicit DebugSections(Module &module);

  DebugSection main() const { return shared; }
  DebugSection describing(uint32_t section);
  /// Makes a symbol if the place has none. Its name is unique, as readers of line tables expect.
  uint32_t symbolAt(SectionOffset place);

private:
  void indexSymbols();

  Module &module;
  DebugSection shared;
  llvm::DenseMap<uint32_t, DebugSection> byGroup;
  llvm::DenseMap<std::pair<uint32_t, uint32_t>, uint32_t> symbols; // filled on demand
};

} // namespace omasm
