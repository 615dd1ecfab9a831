#include "Objects/ObjectPointers.h"

namespace omasm {

using enum Mnemonic;

Identifier *ObjectPointers::emptyDestructor(const Method &destructor) {
  return helpers.routine(destructor.owner->name + "@noDestructor", [this, &destructor] {
    const CallingConvention &convention = dispatch.conventionOf(destructor);
    Thunk thunk(calls, convention, ArgumentType{context.wordSize()},
                destructor.signature().isVariadic());
    out.emit(Xor, {convention.result(), convention.result()});
    thunk.leave();
  });
}

/// A template may hold 0 for the destructor.
void ObjectPointers::jumpTo(const Class &type, const Implementation &code, bool isDestructor) {
  if (isDestructor && code.templateOffset) {
    out.emit(Cmp, {dispatch.operandOf(code), 0});
    out.emit(Je, out.named(emptyDestructor(*type.destructor)));
  }
  out.emit(Jmp, dispatch.operandOf(code));
}

ObjectPointers::Pointers ObjectPointers::toStore(const Class &type, const Class *filled) {
  Pointers pointers;
  const auto add = [&](const Method &method) {
    if (method.kind != Method::Kind::Slot || pointers.contains(method.offset))
      return;
    const Implementation code = resolver.initial(type, method);
    const bool isCopied =
        code.templateOffset && code.owner == method.owner && !method.isDestructor();
    if (code && !isCopied)
      pointers[method.offset] = code;
  };
  const bool hasDestructor = !filled || type.isOverAligned();
  if (hasDestructor || resolver.own(type, *type.destructor))
    add(*type.destructor);
  if (hasDestructor && !pointers.contains(0))
    pointers[0] = {emptyDestructor(*type.destructor)};
  for (const Class *ancestor : type.lineageBelow(filled)) {
    for (const auto &[method, how] : ancestor->overrides)
      add(*method);
    for (const Method &method : ancestor->methods)
      add(method);
  }
  if (type.isOverAligned()) {
    const Implementation code = pointers[0];
    pointers[0] = {helpers.routine(type.name + "@alignedDestructor", [this, &type, code] {
      declarer.declare("dd", int64_t{alignedMark});
      jumpTo(type, code, /*isDestructor=*/true);
    })};
  }
  if (type.tableOffset != 0)
    pointers[type.tableOffset] = {vtables.sharedTable(type)};
  for (const Class::Implemented &implemented : type.allInterfaces())
    pointers[implemented.offset] = {vtables.interfaceTable(type, implemented)};
  return pointers;
}

const ObjectPointers::Labels &ObjectPointers::forData(const Class &type) {
  const auto [entry, isNew] = labels.try_emplace(&type);
  Labels &found = entry->second;
  // Such a class's code may be known only to its constructor.
  const auto isElsewhere = [this](const Class *ancestor) {
    return ancestor->isClassic() && resolver.hasForeignConstructor(*ancestor);
  };
  if (!isNew || llvm::any_of(type.lineage(), isElsewhere))
    return found;
  Pointers pointers = toStore(type, nullptr);
  for (const Class *ancestor : type.lineage())
    for (const Method &method : ancestor->methods)
      if (method.kind == Method::Kind::Slot)
        pointers.try_emplace(method.offset, resolver.initial(type, method));
  for (const auto &[offset, code] : pointers) {
    const Identifier *label = code.name;
    if (code.templateOffset)
      label = helpers.routine(type.name + "@slot@" + Twine(offset),
                              [=, this, &type] { jumpTo(type, code, offset == 0); });
    if (label)
      found.emplace_back(offset, label);
  }
  return found;
}

} // namespace omasm
