// A record may refer only to earlier ones. So a pointer refers to its structure by name, and the
// structure follows later; this also keeps long chains of pointers off the stack.
#include "Output/Coff/TypeRecords.h"

#include "Basic/Limits.h"

#include "llvm/DebugInfo/CodeView/TypeRecord.h"
#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

using namespace llvm::codeview;

static bool hasFields(const Type &type) { return type.isAggregate() || type.isRecord(); }

/// CodeView's own type for a number, if it has one.
static std::optional<SimpleTypeKind> simpleKind(const Type &type) {
  using enum SimpleTypeKind;
  const bool isReal = type.kind == Type::Kind::Real;
  switch (type.size) {
  case 1:
    return type.isSigned ? SignedCharacter : UnsignedCharacter;
  case 2:
    return type.isSigned ? Int16Short : UInt16Short;
  case 4:
    return isReal ? Float32 : type.isSigned ? Int32Long : UInt32Long;
  case 8:
    return isReal ? Float64 : type.isSigned ? Int64Quad : UInt64Quad;
  case 10:
    return isReal ? std::optional(Float80) : std::nullopt;
  default:
    return std::nullopt;
  }
}

static CallingConvention convention(Language language) {
  switch (language) {
  case Language::Stdcall:
    return CallingConvention::NearStdCall;
  case Language::Syscall:
    return CallingConvention::NearSysCall;
  case Language::Pascal:
  case Language::Fortran:
  case Language::Basic:
    return CallingConvention::NearPascal;
  default:
    return CallingConvention::NearC;
  }
}

TypeIndex TypeRecords::indexOf(const Type *type, Extent extent) {
  if (!type || depth > 2 * limits::nesting)
    return TypeIndex::Void();
  TypeIndex index = described.lookup(type);
  if (index.isNoneType()) {
    const llvm::SaveAndRestore deeper(depth, depth + 1);
    index = describe(*type);
    described[type] = index;
  }
  return extent.count == 1 ? index : array(index, uint64_t{type->size} * extent.count);
}

TypeIndex TypeRecords::describe(const Type &type) {
  if (hasFields(type))
    return structure(type);
  if (type.isPointer())
    return pointer(type);
  if (type.isCode())
    return procedure(type);
  const std::optional<SimpleTypeKind> kind = simpleKind(type);
  return kind ? TypeIndex(*kind) : array(TypeIndex::UnsignedCharacter(), type.size);
}

TypeIndex TypeRecords::array(TypeIndex item, uint64_t size) {
  auto [entry, isNew] = arrays.try_emplace({item, size});
  if (isNew) {
    ArrayRecord record(item, TypeIndex::UInt32Long(), size, "");
    entry->second = table.writeLeafType(record);
  }
  return entry->second;
}

TypeIndex TypeRecords::pointer(const Type &type) {
  const Type *target = type.pointee();
  TypeIndex index;
  if (target && hasFields(*target) && !described.contains(target)) {
    index = nameStructure(*target, TypeIndex::None(), 0);
    owed.push_back(target);
  } else {
    // A type may point to itself.
    described[&type] = TypeIndex::Void();
    index = indexOf(target);
  }
  const PointerKind near = pointerSize == 8 ? PointerKind::Near64 : PointerKind::Near32;
  PointerRecord record(index, type.isFar ? PointerKind::Far32 : near, PointerMode::Pointer,
                       PointerOptions::None, type.size);
  return table.writeLeafType(record);
}

TypeIndex TypeRecords::procedure(const Type &type) {
  const Signature signature = type.signature ? *type.signature : Signature();
  SmallVector<TypeIndex> parameters;
  for (const Parameter &parameter : signature.parameters)
    parameters.push_back(parameter.type ? indexOf(parameter.type) : TypeIndex::None());
  ArgListRecord list(TypeRecordKind::ArgList, parameters);
  const TypeIndex arguments = table.writeLeafType(list);
  ProcedureRecord record(TypeIndex::Void(), convention(signature.language), FunctionOptions::None,
                         parameters.size(), arguments);
  return table.writeLeafType(record);
}

TypeIndex TypeRecords::structure(const Type &type) {
  SmallVector<DataMemberRecord, 16> members;
  fieldsOf.forEach(type, [&](Member member) {
    const Field &field = *member.field;
    if (!type.isRecord()) {
      members.emplace_back(MemberAccess::Public, indexOf(field.type, field.extent), member.offset,
                           field.name->spelling());
      return;
    }
    const Type bits{.kind = Type::Kind::Integer, .size = type.size};
    BitFieldRecord record(describe(bits), field.width, field.offset);
    members.emplace_back(MemberAccess::Public, table.writeLeafType(record), 0,
                         field.name->spelling());
  });

  fieldList.begin(ContinuationRecordKind::FieldList);
  for (DataMemberRecord &member : members)
    fieldList.writeMemberType(member);
  return nameStructure(type, table.insertRecord(fieldList), members.size());
}

TypeIndex TypeRecords::nameStructure(const Type &type, TypeIndex fields, size_t count) {
  const bool isForward = fields.isNoneType();
  const ClassOptions options = isForward ? ClassOptions::ForwardReference : ClassOptions::None;
  const uint32_t size = isForward ? 0 : type.size;
  const StringRef name = type.name ? type.name->spelling() : "<unnamed-tag>";
  count = std::min<size_t>(count, UINT16_MAX);
  if (type.kind == Type::Kind::Union) {
    UnionRecord record(count, options, fields, size, name, "");
    return table.writeLeafType(record);
  }
  ClassRecord record(TypeRecordKind::Struct, count, options, fields, {}, {}, size, name, "");
  return table.writeLeafType(record);
}

TypeIndex TypeRecords::buildInfo(StringRef source) {
  SmallVector<TypeIndex, BuildInfoRecord::MaxArgs> strings;
  // The folder, the tool, the source, the PDB and the command line.
  for (const StringRef text : std::initializer_list<StringRef>{"", "omasm", source, "", ""}) {
    StringIdRecord record(TypeIndex::None(), text);
    strings.push_back(table.writeLeafType(record));
  }
  BuildInfoRecord record(strings);
  return table.writeLeafType(record);
}

ArrayRef<ArrayRef<uint8_t>> TypeRecords::finish() {
  while (!owed.empty()) {
    const Type *type = owed.back();
    owed.pop_back();
    indexOf(type);
  }
  return table.records();
}

} // namespace omasm
