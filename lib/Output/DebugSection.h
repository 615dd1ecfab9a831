// The bytes of a CodeView section, and the addresses in them that the linker has to fill in.
#pragma once

#include "Code/Module.h"

#include "llvm/BinaryFormat/COFF.h"
#include "llvm/DebugInfo/CodeView/DebugSubsection.h"

namespace omasm {

class DebugSection {
public:
  static constexpr uint32_t characteristics = llvm::COFF::IMAGE_SCN_CNT_INITIALIZED_DATA |
                                              llvm::COFF::IMAGE_SCN_MEM_DISCARDABLE |
                                              llvm::COFF::IMAGE_SCN_MEM_READ;

  explicit DebugSection(StringRef name);

  uint32_t size() const { return section.bytes.size(); }
  void reserve(size_t more) { section.bytes.reserve(size() + more); }
  void append(ArrayRef<uint8_t> bytes) { llvm::append_range(section.bytes, bytes); }
  /// Appends a subsection, and gives the offset of its contents.
  uint32_t add(const llvm::codeview::DebugSubsection &subsection);
  /// Makes the six bytes at `offset` an offset and a section: those of a symbol or a section's
  /// start.
  void relocate(uint32_t offset, uint32_t target, bool toSection);
  void moveTo(Module &module);

private:
  Module::Section section;
};

} // namespace omasm
