#include "Objects/ProcedureIndex.h"

namespace omasm {

const Identifier *ProcedureIndex::current() const {
  const Procedure *procedure = procedures.current();
  return procedure ? procedure->label->name : nullptr;
}

void ProcedureIndex::noteProcedure(const Identifier *name) {
  definitions[name] = helpers.keptLocation();
  if (name->symbol)
    prototyped.insert(name);
}

void ProcedureIndex::associate(const Identifier *procedure, const Class &owner) {
  if (auto &owners = associations[procedure]; owners.empty() || owners.back() != &owner)
    owners.push_back(&owner);
}

void ProcedureIndex::forEachReading(StringRef name,
                                    llvm::function_ref<void(Class &, StringRef)> visit) const {
  for (size_t at = name.rfind('_'); at != StringRef::npos; at = name.rfind('_', at))
    if (Class *owner = classes.withPrefix(name.take_front(at)))
      visit(*owner, name.substr(at + 1));
}

const Class *ProcedureIndex::classOf(const Identifier *procedure) const {
  if (!procedure)
    return nullptr;
  StringRef name = procedure->spelling();
  const Class *named = nullptr;
  forEachReading(name, [&](const Class &owner, StringRef) { named = named ? named : &owner; });
  if (auto found = associations.find(procedure); found != associations.end())
    return llvm::is_contained(found->second, named) ? named : found->second.front();
  // Without an underscore the name may be a coincidence, so the class must have a use for SUPER.
  for (; !named && !name.empty(); name = name.drop_back())
    if (const Class *owner = classes.withPrefix(name); owner && owner->base)
      return owner;
  return named;
}

bool ProcedureIndex::belongsToAny(const Identifier *procedure,
                                  llvm::function_ref<bool(const Class &)> test) const {
  if (!procedure)
    return false;
  if (auto found = associations.find(procedure);
      found != associations.end() && llvm::any_of(llvm::make_pointee_range(found->second), test))
    return true;
  bool isNamedSo = false;
  forEachReading(procedure->spelling(),
                 [&](const Class &owner, StringRef) { isNamedSo |= test(owner); });
  return isNamedSo;
}

} // namespace omasm
