// Encodes the entries of a DWARF compilation unit. An entry is its tag, then its attributes:
//
//   unit.begin(DW_TAG_typedef).name("COUNT").type(dword).end();
//
// LLVM's own classes for that are part of its code generator, which is far larger than omasm.
#pragma once

#include "Output/Elf/DwarfSection.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/BinaryFormat/Dwarf.h"

#include <map>

namespace omasm {

class DwarfUnit {
public:
  using Attribute = llvm::dwarf::Attribute;

  /// A type as entries refer to it: an array, unless the count is 1.
  using TypeUse = std::pair<const Type *, uint32_t>;

  explicit DwarfUnit(Module &module);

  DwarfUnit &begin(llvm::dwarf::Tag tag);
  DwarfUnit &string(Attribute attribute, StringRef text);
  DwarfUnit &name(StringRef text) { return string(llvm::dwarf::DW_AT_name, text); }
  DwarfUnit &number(Attribute attribute, int64_t value);
  DwarfUnit &flag(Attribute attribute, bool isSet);
  DwarfUnit &address(Attribute attribute, SectionOffset place);
  DwarfUnit &nullAddress(Attribute attribute);
  /// Where this object's part of another debug section starts.
  DwarfUnit &section(Attribute attribute, uint32_t index);
  /// A null type is void. Any other needs an entry, before or after this one.
  DwarfUnit &type(const Type *type, uint32_t count = 1);
  DwarfUnit &locatedAt(SectionOffset place);
  /// An expression of one operation that takes a signed offset.
  DwarfUnit &expression(Attribute attribute, uint8_t operation, int32_t offset);
  void end() { endAttributes(false); }
  /// Makes the entries up to endChildren() the children of this one.
  void beginChildren() { endAttributes(true); }
  void endChildren() { entries.appendByte(0); }

  /// Takes the next type that has been referred to. The entry that follows must describe it.
  std::optional<TypeUse> takeOwedType();
  void finish();

private:
  void add(Attribute attribute, llvm::dwarf::Form form);
  void endAttributes(bool hasChildren);

  DwarfSection abbreviations;
  DwarfSection entries;
  uint32_t lengthField;

  // Of the open entry.
  uint32_t codeField = 0;
  SmallVector<uint16_t, 16> shape; // its tag, whether it has children, then attributes and forms

  std::map<SmallVector<uint16_t, 16>, uint8_t> codes; // of the abbreviations, by their shapes
  llvm::MapVector<TypeUse, uint32_t> typeOffsets;
  size_t typesDescribed = 0;
  std::vector<std::pair<uint32_t, TypeUse>> typeFields;
};

} // namespace omasm
