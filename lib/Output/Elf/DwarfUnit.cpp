#include "Output/Elf/DwarfUnit.h"

#include "Output/Elf/DwarfLines.h"

namespace omasm {

namespace dwarf = llvm::dwarf;

DwarfUnit::DwarfUnit(Module &module)
    : abbreviations(module, ".debug_abbrev"), entries(module, ".debug_info"),
      lengthField(entries.beginLength()) {
  entries.appendInteger(dwarfVersion);
  entries.appendPlace(RelocationKind::Address32, {abbreviations.index(), 0});
  entries.appendByte(entries.addressSize());
}

DwarfUnit &DwarfUnit::begin(dwarf::Tag tag) {
  assert(shape.empty() && "the last entry has ended");
  shape = {tag, dwarf::DW_CHILDREN_no};
  codeField = entries.size();
  entries.appendByte(0);
  return *this;
}

void DwarfUnit::add(Attribute attribute, dwarf::Form form) { shape.append({attribute, form}); }

DwarfUnit &DwarfUnit::string(Attribute attribute, StringRef text) {
  if (!text.empty()) {
    add(attribute, dwarf::DW_FORM_string);
    entries.appendString(text);
  }
  return *this;
}

DwarfUnit &DwarfUnit::number(Attribute attribute, int64_t value) {
  add(attribute, value < 0 ? dwarf::DW_FORM_sdata : dwarf::DW_FORM_udata);
  if (value < 0)
    entries.appendSigned(value);
  else
    entries.appendUnsigned(value);
  return *this;
}

DwarfUnit &DwarfUnit::flag(Attribute attribute, bool isSet) {
  if (isSet)
    add(attribute, dwarf::DW_FORM_flag_present);
  return *this;
}

DwarfUnit &DwarfUnit::address(Attribute attribute, SectionOffset place) {
  add(attribute, dwarf::DW_FORM_addr);
  entries.appendPlace(place);
  return *this;
}

DwarfUnit &DwarfUnit::nullAddress(Attribute attribute) {
  add(attribute, dwarf::DW_FORM_addr);
  entries.appendZeros(entries.addressSize());
  return *this;
}

DwarfUnit &DwarfUnit::section(Attribute attribute, uint32_t index) {
  add(attribute, dwarf::DW_FORM_sec_offset);
  entries.appendPlace(RelocationKind::Address32, {index, 0});
  return *this;
}

DwarfUnit &DwarfUnit::type(const Type *type, uint32_t count) {
  if (type) {
    add(dwarf::DW_AT_type, dwarf::DW_FORM_ref4);
    typeOffsets.try_emplace({type, count});
    typeFields.emplace_back(entries.size(), TypeUse(type, count));
    entries.appendInteger<uint32_t>(0);
  }
  return *this;
}

DwarfUnit &DwarfUnit::locatedAt(SectionOffset place) {
  add(dwarf::DW_AT_location, dwarf::DW_FORM_exprloc);
  entries.appendUnsigned(1 + entries.addressSize());
  entries.appendByte(dwarf::DW_OP_addr);
  entries.appendPlace(place);
  return *this;
}

DwarfUnit &DwarfUnit::expression(Attribute attribute, uint8_t operation, int32_t offset) {
  add(attribute, dwarf::DW_FORM_exprloc);
  entries.appendUnsigned(1 + llvm::getSLEB128Size(offset));
  entries.appendByte(operation);
  entries.appendSigned(offset);
  return *this;
}

void DwarfUnit::endAttributes(bool hasChildren) {
  shape[1] = hasChildren ? dwarf::DW_CHILDREN_yes : dwarf::DW_CHILDREN_no;
  const auto [code, isNew] = codes.try_emplace(shape, codes.size() + 1);
  assert(llvm::isUInt<7>(codes.size()) && "entries have so few shapes that a code takes one byte");
  if (isNew) {
    abbreviations.appendByte(code->second);
    for (const uint16_t part : shape)
      abbreviations.appendUnsigned(part);
    abbreviations.appendZeros(2); // a null attribute of a null form
  }
  entries.overwrite(codeField, code->second);
  shape.clear();
}

std::optional<DwarfUnit::TypeUse> DwarfUnit::takeOwedType() {
  if (typesDescribed == typeOffsets.size())
    return std::nullopt;
  auto &[use, offset] = typeOffsets.begin()[static_cast<ptrdiff_t>(typesDescribed)];
  ++typesDescribed;
  offset = entries.size();
  return use;
}

void DwarfUnit::finish() {
  assert(typesDescribed == typeOffsets.size() && "every type has its entry");
  for (const auto &[field, use] : typeFields)
    entries.overwrite(field, typeOffsets.lookup(use));
  entries.endLength(lengthField);
  abbreviations.appendByte(0);
}

} // namespace omasm
