// The named fields of a structure, and of the unnamed structures within it.
#pragma once

#include "Model/Type.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"

#include <optional>

namespace omasm {

/// A field, and its offset from the start of the structure in which it was sought.
struct Member {
  const Field *field;
  int32_t offset;
};

class Classes;

/// Tells an editor of fields and methods, which are no symbols. Each call is about the current
/// statement.
class FieldObserver {
public:
  virtual ~FieldObserver() = default;

  virtual void declaredField(const Type &structure, const Identifier &name) = 0;
  /// The structure may turn out to have no such field.
  virtual void soughtField(const Type &structure, const Identifier &name) = 0;
  /// The object model has been included.
  virtual void madeClasses(const Classes &classes) = 0;
};

class Members {
public:
  explicit Members(Budget &budget) : budget(budget) {}

  std::optional<Member> find(const Type &structure, const Identifier *name);
  /// An unnamed structure that comes again has no new names, and is passed over.
  void forEach(const Type &structure, llvm::function_ref<void(Member)> visit) const;
  /// For a structure that is still growing.
  void forget(const Type &structure) { indexes.erase(&structure); }

  FieldObserver *observer = nullptr;

private:
  void visitWithin(const Type &structure, llvm::function_ref<void(Member)> visit, int64_t offset,
                   llvm::SmallPtrSetImpl<const Type *> &seen) const;

  Budget &budget;
  llvm::DenseMap<const Type *, llvm::DenseMap<const Identifier *, Member>> indexes;
};

} // namespace omasm
