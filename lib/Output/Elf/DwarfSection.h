// A section in DWARF's encodings, and the addresses in it that the linker has to fill in.
#pragma once

#include "Output/TableSection.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/LEB128.h"

namespace omasm {

class DwarfSection : public TableSection {
public:
  DwarfSection(Module &module, StringRef name,
               SectionAttributes attributes = SectionAttributes::LinkerInfo, uint32_t alignment = 1)
      : TableSection(module, name, attributes, alignment), module(module) {}

  void appendByte(uint8_t value) { appendInteger(value); }
  void appendUnsigned(uint64_t value) {
    llvm::encodeULEB128(value, grow(llvm::getULEB128Size(value)).data());
  }
  void appendSigned(int64_t value) {
    llvm::encodeSLEB128(value, grow(llvm::getSLEB128Size(value)).data());
  }

  /// Appends a field for the length of what follows, and gives its offset for endLength().
  uint32_t beginLength() {
    appendInteger<uint32_t>(0);
    return size() - sizeof(uint32_t);
  }
  void endLength(uint32_t field) { overwrite<uint32_t>(field, size() - field - sizeof(uint32_t)); }

  uint8_t addressSize() const { return module.target.pointerSize(); }
  void appendPlace(RelocationKind kind, SectionOffset place) {
    const auto [start, isNew] = sectionStarts.try_emplace(place.section);
    if (isNew)
      start->second = module.addLocalSymbol("", {place.section, 0});
    appendAddress(kind, start->second, place.offset);
  }
  /// The place's address, at the target's full width.
  void appendPlace(SectionOffset place) {
    appendPlace(addressSize() == 8 ? RelocationKind::Address64 : RelocationKind::Address32, place);
  }

private:
  Module &module;
  llvm::DenseMap<uint32_t, uint32_t> sectionStarts; // a symbol for each section referred to
};

} // namespace omasm
