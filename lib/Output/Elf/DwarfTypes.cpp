#include "Output/Elf/DwarfTypes.h"

#include "Basic/Limits.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

namespace dwarf = llvm::dwarf;

/// The unsigned integer of 1, 2, 4 or 8 bytes.
const Type &unsignedOfSize(uint32_t size) {
  static constexpr Type::Kind integer = Type::Kind::Integer;
  static const std::array<Type, 4> types{{{integer, 1}, {integer, 2}, {integer, 4}, {integer, 8}}};
  return types[llvm::Log2_32(size)];
}

void describeArray(DwarfUnit &unit, const Type &item, uint32_t count) {
  unit.begin(dwarf::DW_TAG_array_type).type(&item).beginChildren();
  unit.begin(dwarf::DW_TAG_subrange_type).number(dwarf::DW_AT_count, count).end();
  unit.endChildren();
}

void describeNumber(DwarfUnit &unit, const std::string &name, uint32_t size, unsigned encoding) {
  unit.begin(dwarf::DW_TAG_base_type)
      .name(name)
      .number(dwarf::DW_AT_byte_size, size)
      .number(dwarf::DW_AT_encoding, encoding)
      .end();
}

/// What a debugger has no number for, such as an XMMWORD, is an array of bytes.
void describeScalar(DwarfUnit &unit, const Type &type) {
  static constexpr std::array names{"BYTE", "WORD", "DWORD", "QWORD"};
  if (type.kind == Type::Kind::Real)
    return describeNumber(unit, "REAL" + llvm::utostr(type.size), type.size, dwarf::DW_ATE_float);
  if (!llvm::isPowerOf2_32(type.size) || type.size > sizeof(uint64_t))
    return describeArray(unit, unsignedOfSize(1), type.size);
  const std::string name = names[llvm::Log2_32(type.size)];
  const bool isCharacter = type.size == 1;
  if (type.isSigned)
    return describeNumber(unit, "S" + name, type.size,
                          isCharacter ? dwarf::DW_ATE_signed_char : dwarf::DW_ATE_signed);
  describeNumber(unit, name, type.size,
                 isCharacter ? dwarf::DW_ATE_unsigned_char : dwarf::DW_ATE_unsigned);
}

/// A pointer that leads only to more pointers may lead back to itself, which DWARF cannot say.
bool pointsInCircle(const Type &pointer) {
  const Type *target = &pointer;
  for (unsigned depth = 0; target && target->isPointer(); ++depth) {
    if (depth == limits::nesting)
      return true;
    target = target->pointee();
  }
  return false;
}

void describePointer(DwarfUnit &unit, const Type &type) {
  if (type.isFar)
    return describeArray(unit, unsignedOfSize(1), type.size);
  unit.begin(dwarf::DW_TAG_pointer_type)
      .number(dwarf::DW_AT_byte_size, type.size)
      .type(pointsInCircle(type) ? nullptr : type.pointee())
      .end();
}

void describeStructure(DwarfUnit &unit, const Type &type, const Members &members) {
  const bool isUnion = type.kind == Type::Kind::Union;
  unit.begin(isUnion ? dwarf::DW_TAG_union_type : dwarf::DW_TAG_structure_type)
      .name(type.name ? type.name->spelling() : "")
      .number(dwarf::DW_AT_byte_size, type.size)
      .beginChildren();
  members.forEach(type, [&](Member member) {
    const Field &field = *member.field;
    unit.begin(dwarf::DW_TAG_member).name(field.name->spelling());
    if (type.isRecord())
      unit.type(&unsignedOfSize(type.size))
          .number(dwarf::DW_AT_bit_size, field.width)
          .number(dwarf::DW_AT_data_bit_offset, field.offset);
    else
      unit.type(field.type, field.extent.count)
          .number(dwarf::DW_AT_data_member_location, member.offset);
    unit.end();
  });
  unit.endChildren();
}

} // namespace

void describeOwedTypes(DwarfUnit &unit, const Members &members) {
  while (const std::optional<DwarfUnit::TypeUse> use = unit.takeOwedType()) {
    const auto [type, count] = *use;
    if (count != 1)
      describeArray(unit, *type, count);
    else if (type->isAggregate() || type->isRecord())
      describeStructure(unit, *type, members);
    else if (type->isPointer())
      describePointer(unit, *type);
    else if (type->isCode())
      unit.begin(dwarf::DW_TAG_subroutine_type).end();
    else
      describeScalar(unit, *type);
  }
}

} // namespace omasm
