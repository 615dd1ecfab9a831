#include "Objects/OpenClass.h"

#include "Objects/Messages.h"

namespace omasm {

Class &OpenClass::begin(const Token &name, Class::Kind kind) {
  type = &classes.create(context.arena.copy(name.text()), kind);
  type->type = typeNamedBy(name.meaning());
  const Sources &sources = context.sources;
  type->isShared = sources.frame(sources.inFile(context.origin.location)).caller.frame != 0;
  classes.declaring = type;
  innerStructures.clear();
  access = Access::Public;
  settledFields = 0;
  hasNoMembers = true;
  isThisCall = false;
  return *type;
}

Class &OpenClass::end() {
  classes.declaring = nullptr;
  return *std::exchange(type, nullptr);
}

Class &OpenClass::expect(StringRef word) const {
  if (!type)
    fail(msg::misplacedWord, word + " belongs between CLASS and ENDS");
  return *type;
}

void OpenClass::addPointer(const Twine &name) {
  declarer.declare(generatedName(context, name), declarer.pointerData(), "?");
}

void OpenClass::checkNewField(const Identifier *name) const {
  if (type->base && !llvm::is_contained(innerStructures, true) &&
      context.members.find(*type->base->type, name))
    context.report({msg::redefinition,
                    name->spelling().str(),
                    {},
                    (type->name + " has that field from " + type->base->name).str()});
}

void OpenClass::restrict(const Identifier *member) {
  if (access != Access::Public)
    type->restricted[member] = access;
}

void OpenClass::restrictFields() {
  ArrayRef<Field> fields = type->type->fields;
  if (access != Access::Public && fields.size() > settledFields && !classes.find(type->type)) {
    Type recent = *type->type;
    recent.fields = fields.drop_front(std::max<size_t>(settledFields, 1)); // after the base
    context.members.forEach(recent, [&](Member member) { restrict(member.field->name); });
  }
  settledFields = fields.size();
}

} // namespace omasm
