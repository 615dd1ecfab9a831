#include "Objects/AccessControl.h"

#include "Objects/Messages.h"

namespace omasm {

void AccessControl::check(const Class &type, const Identifier *member, const Class *user) {
  if (!evaluator.memberObserver)
    return;
  const auto lineage = type.lineage();
  const auto found = llvm::find_if(
      lineage, [&](const Class *ancestor) { return ancestor->restricted.contains(member); });
  if (found == lineage.end())
    return;
  const Class *owner = *found;
  const bool isPrivate = owner->restricted.lookup(member) == Access::Private;
  const auto isInsider = [=](const Class &other) {
    return isPrivate ? &other == owner : other.derivesFrom(*owner);
  };
  if (!user)
    user = classes.declaring;
  if (user && isInsider(*user))
    return;
  const Location place = helpers.keptLocation();
  const bool isNew = checked.insert({place.frame, place.line, member}).second;
  if (!isNew)
    return;
  helpers.later([=, this, procedure = procedureIndex.current()] {
    if (!procedureIndex.belongsToAny(procedure, isInsider))
      failWithNote(msg::inaccessibleMember,
                   owner->name + "." + member->spelling() +
                       (isPrivate ? " is PRIVATE" : " is PROTECTED"),
                   "only the methods of " + owner->name +
                       (isPrivate ? "" : " and of the classes derived from it") + " may use it");
  });
}

void AccessControl::selected(const Type &structure, const Identifier *member) {
  if (const Class *type = classes.find(&structure))
    check(*type, member);
}

} // namespace omasm
