#include "Model/Members.h"

namespace omasm {

void Members::visitWithin(const Type &structure, llvm::function_ref<void(Member)> visit,
                          int64_t offset, llvm::SmallPtrSetImpl<const Type *> &seen) const {
  budget.charge(structure.fields.size()); // one large structure may lie within many
  for (const Field &field : structure.fields) {
    if (field.name)
      visit({&field, static_cast<int32_t>(offset + field.offset)});
    else if (field.type->isAggregate() && field.type->size && seen.insert(field.type).second)
      visitWithin(*field.type, visit, offset + field.offset, seen);
  }
}

void Members::forEach(const Type &structure, llvm::function_ref<void(Member)> visit) const {
  llvm::SmallPtrSet<const Type *, 8> seen;
  visitWithin(structure, visit, 0, seen);
}

std::optional<Member> Members::find(const Type &structure, const Identifier *name) {
  if (!name->namesField)
    return std::nullopt;
  if (observer) [[unlikely]]
    observer->soughtField(structure, *name);
  constexpr size_t shortSearch = 32;
  for (const Field &field : structure.fields.take_front(shortSearch))
    if (field.name == name)
      return Member{&field, field.offset};
  if (structure.fields.size() <= shortSearch && !structure.nesting)
    return std::nullopt;

  auto [entry, isNew] = indexes.try_emplace(&structure);
  auto &index = entry->second;
  if (isNew) { // again and again, if the structure is still growing
    forEach(structure, [&](Member member) { index.try_emplace(member.field->name, member); });
    budget.keep(index.getMemorySize());
  }
  auto found = index.find(name);
  return found == index.end() ? std::nullopt : std::optional(found->second);
}

} // namespace omasm
