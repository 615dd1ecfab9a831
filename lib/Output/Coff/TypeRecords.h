// Describes MASM's types to debuggers, as the records of a .debug$T section.
#pragma once

#include "Basic/Target.h"
#include "Model/Members.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/DebugInfo/CodeView/AppendingTypeTableBuilder.h"
#include "llvm/DebugInfo/CodeView/ContinuationRecordBuilder.h"

namespace omasm {

class TypeRecords {
public:
  using Index = llvm::codeview::TypeIndex;

  TypeRecords(Target target, const Members &members)
      : fieldsOf(members), pointerSize(target.pointerSize()) {}

  /// Of a variable or field: an array, if it has more than one item.
  Index indexOf(const Type *type, Extent extent = {});
  /// Of the record that tells how the object was made.
  Index buildInfo(StringRef source);
  /// Ends the table. It is valid as long as this object.
  ArrayRef<ArrayRef<uint8_t>> finish();

private:
  Index describe(const Type &type);
  Index array(Index item, uint64_t size);
  Index pointer(const Type &type);
  Index procedure(const Type &type);
  Index structure(const Type &type);
  Index nameStructure(const Type &type, Index fields, size_t count);

  const Members &fieldsOf;
  unsigned pointerSize;
  llvm::BumpPtrAllocator memory;
  llvm::codeview::AppendingTypeTableBuilder table{memory};
  llvm::codeview::ContinuationRecordBuilder fieldList;
  llvm::DenseMap<const Type *, Index> described;
  llvm::DenseMap<std::pair<Index, uint64_t>, Index> arrays;
  /// Structures that a pointer has mentioned by name only.
  std::vector<const Type *> owed;
  unsigned depth = 0;
};

} // namespace omasm
