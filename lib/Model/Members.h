// The named fields of a structure, and of the unnamed structures within it.
#pragma once

#include "Model/Type.h"

#include "llvm/ADT/DenseMap.h"

#include <optional>

namespace omasm {

/// A field, and its offset from the start of the structure in which it was sought.
struct Member {
  const Field *field;
  int32_t offset;
};

/// An unnamed structure that comes again has no new names, and is passed over.
void forEachMember(const Type &structure, llvm::function_ref<void(Member)> visit);

class Members {
public:
  explicit Members(Budget &budget) : budget(budget) {}

  std::optional<Member> find(const Type &structure, const Identifier *name);
  /// For a structure that is still growing.
  void forget(const Type &structure) { indexes.erase(&structure); }

private:
  Budget &budget;
  llvm::DenseMap<const Type *, llvm::DenseMap<const Identifier *, Member>> indexes;
};

} // namespace omasm
