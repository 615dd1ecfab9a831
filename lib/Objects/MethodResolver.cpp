#include "Objects/MethodResolver.h"

#include "Objects/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

Implementation MethodResolver::ownProcedure(const Class &type, MethodName name) const {
  const auto lookUp = [&](StringRef prefix) -> Implementation {
    const Identifier *procedure = generatedName(context, prefix + "_" + name.written);
    if (!procedure->symbol && name.written != name.identifier->spelling())
      procedure = generatedName(context, prefix + "_" + name.identifier->spelling());
    const Signature *signature = signatureOfProcedure(procedure);
    return signature ? Implementation{procedure, signature, &type} : Implementation{};
  };
  const Implementation found = lookUp(type.name);
  if (found || type.name == type.abbreviation || name.written == "Init")
    return found;
  return lookUp(type.abbreviation);
}

Implementation MethodResolver::nearestProcedure(const Class &type, MethodName name) {
  for (const Class *ancestor : type.lineage()) {
    const Implementation found = ownProcedure(*ancestor, name);
    if (ancestor->kind == Class::Kind::Class)
      assertions.state(*ancestor, "has", name.written, static_cast<bool>(found));
    if (found)
      return found;
  }
  return {};
}

const Signature *MethodResolver::signatureSoFar(const Class &type, MethodName name) const {
  if (const Method *method = type.findCallable(name.identifier))
    return &method->signature();
  for (const Class *ancestor : type.lineage())
    if (const Implementation found = ownProcedure(*ancestor, name))
      return found.signature;
  return nullptr;
}

bool MethodResolver::definesConstructor(const Class &type) const {
  return procedureIndex.defined().contains(generatedName(context, type.name + "_Init"));
}

bool MethodResolver::hasForeignConstructor(const Class &type) const {
  return ownConstructor(type) && !definesConstructor(type);
}

void MethodResolver::reportIfMissing(const Class &type, StringRef method, Location promise) const {
  if (type.isShared)
    return;
  const llvm::SaveAndRestore atPromise(context.origin, {promise, {}});
  context.report({msg::missingCode,
                  (type.name + "." + method).str(),
                  {},
                  ("write " + type.name + "." + method +
                   " PROC; if that is in another module, put the class in an include file")
                      .str()});
}

/// The class promises CLASS_method, so if it is not here it is in another module.
Implementation MethodResolver::required(const Class &type, const Method &method) {
  Implementation &known = promised[{&type, &method}];
  if (!known)
    known = ownProcedure(type, method.name);
  if (known)
    return known;
  Location promise = method.location;
  if (const auto *found = type.overrides.find(&method); found != type.overrides.end())
    promise = found->second.location;
  else if (method.kind == Method::Kind::Foreign)
    promise = type.findInterface(*method.owner)->location;
  reportIfMissing(type, method.name.written, promise);
  declarer.declare(generatedName(context, type.name + "_" + method.name.written), "PROTO",
                   method.typeName());
  return ownProcedure(type, method.name);
}

/// The class may do without CLASS_method, so every module must see the same.
Implementation MethodResolver::optional(const Class &type, const Method &method) {
  Implementation found;
  if (!method.isAbstract || method.isDestructor())
    found = ownProcedure(type, method.name);
  if (!found || !type.isClassic())
    assertions.state(type, "has", method.name.written, static_cast<bool>(found));
  return found;
}

Implementation MethodResolver::fromTemplate(const Class &type, const Method &method) {
  if (method.kind != Method::Kind::Slot)
    return {};
  const auto pointerSize = static_cast<int32_t>(context.wordSize());
  for (const Class::Run run : type.templateRuns(type.templateSize.value_or(type.size()))) {
    const int32_t within = method.offset - run.offset;
    if (within < 0 || within + pointerSize > run.size)
      continue;
    const Identifier *label = generatedName(context, type.name + "_initdata");
    if (!label->symbol) {
      label = linkedName(context, type.name + "@template");
      declarer.declare("EXTERNDEF", label, ':', declarer.pointerType());
    }
    return {label, &method.signature(), &type, run.templateOffset + within};
  }
  return {};
}

Implementation MethodResolver::own(const Class &type, const Method &method) {
  if (const auto *found = type.overrides.find(&method); found != type.overrides.end()) {
    const Identifier *procedure = found->second.procedure;
    return procedure ? Implementation{procedure, &method.signature(), &type}
                     : required(type, method);
  }
  if (type.templateSize)
    if (const Implementation found = fromTemplate(type, method))
      return found;
  const bool declares = method.owner == &type || method.isDestructor();
  if (!declares || type.kind != Class::Kind::Class)
    return {};
  const bool isFilledByHand =
      method.kind == Method::Kind::Slot && (method.isClassic() || type.templateSize);
  if (method.isDestructor() || isFilledByHand)
    return optional(type, method);
  return method.isAbstract ? Implementation{} : required(type, method);
}

Implementation MethodResolver::initial(const Class &type, const Method &method) {
  for (const Class *ancestor : type.lineage())
    if (const Implementation found = own(*ancestor, method))
      return found;
  return {};
}

/// What a class's constructor stores in a slot. Fails if that cannot be known.
Implementation MethodResolver::overriddenByConstructor(const Class &type, const Method &method) {
  const StringRef wanted = method.name.written;
  const auto refuse = [&](const Twine &reason) {
    failWithNote(msg::unknownSuper, type.name + "_Init " + reason,
                 "write SUPER CLASS." + wanted +
                     " for the class that declares it, or call the procedure by its name");
  };
  if (const auto *found = type.constructorOverrides.find(&method);
      found != type.constructorOverrides.end()) {
    if (!found->second.isCertain)
      refuse("chooses " + wanted + " at run time");
    return {found->second.procedure, &method.signature(), &type};
  }
  if (hasForeignConstructor(type) && method.owner != &type && !type.overrides.contains(&method) &&
      (type.isClassic() || type.templateSize))
    refuse("is in another module, and may override " + wanted);
  assertions.state(type, "overrides", wanted, false);
  return {};
}

/// As initial(), but for a constructed object: in each class, what its constructor stores in the
/// slot comes first. That is not asked of a destructor, nor of a parent that has the method's first
/// code itself. A classic class that lives in another module is reached through its template.
Implementation MethodResolver::inherited(const Class &parent, const Method &method) {
  if (method.kind == Method::Kind::Foreign)
    return parent.findInterface(*method.owner) ? implementing(parent, method) : Implementation{};
  for (const Class *ancestor : parent.lineage()) {
    const bool declares = method.owner == ancestor || method.isDestructor();
    const bool isSettled =
        method.isDestructor() || (ancestor == &parent && declares && !method.isAbstract);
    if (method.kind == Method::Kind::Slot && !isSettled && ancestor->kind == Class::Kind::Class)
      if (const Implementation found = overriddenByConstructor(*ancestor, method))
        return found;
    if (declares && !ancestor->templateSize && ancestor->isClassic() &&
        hasForeignConstructor(*ancestor) && !ownProcedure(*ancestor, method.name))
      return fromTemplate(*ancestor, method);
    if (const Implementation found = own(*ancestor, method))
      return found;
    if (method.owner == ancestor)
      break;
  }
  return {};
}

/// The nearest OVERRIDE or CLASS_method of that name. If there is none, the class that introduced
/// the interface owes one.
Implementation MethodResolver::implementing(const Class &type, const Method &method) {
  const Class *introducer = nullptr;
  for (const Class *ancestor : type.lineage()) {
    for (const auto &[overridden, how] : ancestor->overrides)
      if (overridden->name.identifier == method.name.identifier)
        return own(*ancestor, *overridden);
    if (const Implementation found = ownProcedure(*ancestor, method.name))
      return found;
    if (ancestor->base && ancestor->base->findInterface(*method.owner))
      assertions.state(*ancestor, "has", method.name.written, false);
    else if (!introducer)
      introducer = ancestor;
  }
  assert(introducer && "the root class has no base to take the interface from");
  return required(*introducer, method);
}

} // namespace omasm
