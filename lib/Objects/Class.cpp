#include "Objects/Class.h"

#include "Objects/Messages.h"

namespace omasm {

static const Signature *signatureOfType(const Identifier *name) {
  const Type *type = name ? typeNamedBy(name->symbol) : nullptr;
  return type ? type->signature : nullptr;
}

const Signature *signatureOfProcedure(const Identifier *name) {
  const auto *label = dyn_cast_or_null<Label>(name->symbol);
  return label ? label->signature() : nullptr;
}

bool Method::isClassic() const { return signatureOfType(classicType); }

const Signature &Method::signature() const {
  static constexpr Signature none; // after an error in its declaration
  const Signature *signature = declared ? declared : signatureOfType(typeName());
  return signature ? *signature : none;
}

bool Class::isClassic() const {
  if (usesNewWords)
    return false;
  return methods.empty() ? base && base->isClassic()
                         : llvm::any_of(methods, std::mem_fn(&Method::isClassic));
}

void Class::expectInstantiable() const {
  if (kind != Kind::Class)
    fail(msg::abstractClass, name + " is an interface");
}

const Method *Class::find(const Identifier *method) const {
  for (const Class *ancestor : lineage())
    if (const Method *found = ancestor->methodsByName.lookup(method))
      return found;
  return method->spelling().equals_insensitive("destructor") ? destructor : nullptr;
}

const Method *Class::findCallable(const Identifier *method) const {
  if (const Method *found = find(method))
    return found;
  for (const Implemented &implemented : allInterfaces())
    if (const Method *found = implemented.interface->find(method))
      return found;
  return nullptr;
}

bool Class::needsOverride(const Method &method) const {
  return method.kind != Method::Kind::Foreign && method.owner != this && !method.isDestructor() &&
         !overrides.contains(&method);
}

SmallVector<Class::Implemented, 4> Class::allInterfaces() const {
  SmallVector<Implemented, 4> all;
  for (const Class *ancestor : lineage())
    llvm::append_range(all, ancestor->interfaces);
  return all;
}

const Class::Implemented *Class::findInterface(const Class &interface) const {
  // The oldest one, so that an object gives the same pointer through any of its classes.
  if (const Implemented *inherited = base ? base->findInterface(interface) : nullptr)
    return inherited;
  const auto *found = llvm::find_if(
      interfaces, [&](const Implemented &own) { return own.interface->derivesFrom(interface); });
  return found == interfaces.end() ? nullptr : found;
}

/// A template has the destructor, and then the class's own members without the pointers to tables.
SmallVector<Class::Run, 3> Class::templateRuns(int32_t limit) const {
  SmallVector<Run, 3> runs;
  int32_t used = 0;
  auto add = [&](int32_t from, int32_t to) {
    if (int32_t length = std::min(to - from, limit - used); length > 0) {
      runs.push_back({from, used, length});
      used += length;
    }
  };
  int32_t start = hasWholeTemplate ? 0 : baseSize();
  if (start)
    add(0, pointerSize);
  if (tableOffset && tableOffset >= start) {
    add(start, tableOffset);
    start = tableOffset + pointerSize;
  }
  add(start, interfaces.empty() ? size() : interfaces.front().offset);
  return runs;
}

} // namespace omasm
