#include "Objects/ClassVerifier.h"

#include "Objects/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

static bool sameParameter(const Parameter &a, const Parameter &b) {
  if (!a.type || !b.type)
    return a.type == b.type;
  return a.type->size == b.type->size &&
         (a.type->kind == Type::Kind::Real) == (b.type->kind == Type::Kind::Real);
}

void ClassVerifier::checkSignature(const Identifier *procedure, const Method &method,
                                   Location fallback) {
  const Signature *actual = signatureOfProcedure(procedure);
  if (!actual || method.isClassic() || rejected.contains(procedure))
    return;
  const Signature &declared = method.signature();
  // The table of an interface leads to its procedures through adapters.
  bool sameLanguage = actual->language == declared.language || method.kind == Method::Kind::Foreign;
  if (sameLanguage && llvm::equal(actual->parameters, declared.parameters, sameParameter))
    return;
  rejected.insert(procedure);
  std::string expected = "lpTHIS";
  for (const Parameter &parameter :
       llvm::drop_begin(declared.parameters, !declared.parameters.empty()))
    expected +=
        parameter.type ? ", " + std::to_string(parameter.type->size) + " bytes" : ", VARARG";
  const auto *place = procedureIndex.defined().find(procedure);
  llvm::SaveAndRestore atProcedure(
      context.origin, {place == procedureIndex.defined().end() ? fallback : place->second, {}});
  context.report({msg::signatureMismatch,
                  procedure->spelling().str(),
                  {},
                  (method.owner->name + "." + method.name.written +
                   (sameLanguage ? " takes " + expected : " has another language type"))
                      .str()});
}

/// Only an abstract or a classic method can. A constructor may fill a slot, and a classic one is
/// trusted to.
bool ClassVerifier::lacksCode(const Class &type, const Method &method) {
  const bool mayLackCode = method.isAbstract || (method.isClassic() && !method.owner->templateSize);
  if (method.isDestructor() || !mayLackCode || resolver.initial(type, method))
    return false;
  const auto mayFillSlot = [&](const Class *ancestor) {
    return ancestor->constructorOverrides.contains(&method) ||
           resolver.hasForeignConstructor(*ancestor) ||
           (ancestor->callsSetClass && method.isClassic());
  };
  return method.kind != Method::Kind::Slot || llvm::none_of(type.lineage(), mayFillSlot);
}

void ClassVerifier::checkConcrete(const Class &type) {
  for (const Class *ancestor : type.lineage()) {
    for (const Method &method : ancestor->methods) {
      if (!lacksCode(type, method))
        continue;
      const StringRef name = method.name.written;
      if (method.isAbstract)
        failWithNote(msg::abstractClass, type.name + " lacks " + name,
                     "write OVERRIDE " + name + " in a derived class");
      failWithNote(msg::missingCode, type.name + "." + name,
                   "write the PROC " + ancestor->name + "_" + name + ", or a BEGIN_INIT");
    }
  }
  const Method &first = *type.destructor;
  if (!first.name.written.equals_insensitive("destructor") && !first.owner->templateSize &&
      first.owner->kind == Class::Kind::Class && !resolver.hasForeignConstructor(*first.owner))
    failWithNote(msg::destructorSlot, first.owner->name,
                 "write CMETHOD destructor before CMETHOD " + first.name.written);
}

void ClassVerifier::checkConstructorArguments(const Class &type, ArrayRef<ArgumentType> types) {
  if (const Implementation constructor = resolver.constructor(type))
    reader.check(constructor.name->spelling(), *constructor.signature, types);
  else if (types.size() > 1)
    failWithNote(msg::argumentCount, type.name + " has no constructor, and takes 0",
                 "a constructor is a PROC or PROTO named " + type.name + "_Init");
}

void ClassVerifier::verifyClass(const Class &type) {
  auto check = [&](const Method &method, const Identifier *procedure = nullptr) {
    if (!procedure)
      procedure = resolver.ownProcedure(type, method.name).name;
    if (procedure)
      checkSignature(procedure, method, method.location);
  };
  const Abi &abi = abiOf(context.options.target);
  if (context.isX64() &&
      &abi.conventionOf(type.destructor->signature().language) != &abi.helperCall())
    failWithNote(msg::signatureMismatch, type.name + ".destructor",
                 "DESTROY calls it by the system's convention, so declare the class under that");
  for (const Method &method : type.methods)
    check(method);
  if (type.base)
    check(*type.destructor);
  for (const auto &[method, how] : type.overrides)
    check(*method, how.procedure);
  for (const Class::Implemented &implemented : type.allInterfaces())
    for (const Class *interface : implemented.interface->lineage())
      for (const Method &method : interface->methods)
        check(method);

  if (!type.isClassic())
    assertions.stateLayout(type);
  for (const auto &[method, how] : type.constructorOverrides)
    assertions.state(type, "overrides", method->name.written, true);
  if (!resolver.ownConstructor(type))
    assertions.state(type, "has", "template", type.templateSize.has_value());
}

/// Records a procedure CLASS_suffix, if another module could rely on there being none.
void ClassVerifier::stateProcedure(const Class &type, StringRef suffix) {
  const Method *method = type.find(context.identifiers.intern(suffix));
  bool isOptional = !method || method->isDestructor() || method->isClassic();
  bool mayBeInTemplate =
      method && (type.templateSize || (type.isClassic() && !resolver.definesConstructor(type) &&
                                       resolver.ownConstructor(type)));
  if (isOptional && !mayBeInTemplate)
    assertions.state(type, "has", suffix, true);
}

void ClassVerifier::run() {
  for (const Class *type : classes.all())
    if (type->kind == Class::Kind::Class)
      verifyClass(*type);
  for (const auto &[procedure, location] : procedureIndex.defined())
    procedureIndex.forEachReading(procedure->spelling(), [&](const Class &type, StringRef suffix) {
      if (type.kind == Class::Kind::Class)
        stateProcedure(type, suffix);
    });
}

Symbol *ClassVerifier::untouchedVariable(const WordArgument &argument) {
  Symbol *symbol = argument.tokens.front().meaning();
  if (!symbol || symbol->isReferenced || argument.spill)
    return nullptr;
  if (const auto *local = dyn_cast<Local>(symbol))
    return local->offset < 0 && local->type->isAggregate() ? symbol : nullptr;
  const auto *label = dyn_cast<Label>(symbol);
  const bool isEmpty = label && label->isDefined() && label->type && label->type->isAggregate() &&
                       label->place.segment->contents == Segment::Contents::Uninitialized;
  return isEmpty && !label->name->isAwaited ? symbol : nullptr;
}

Helpers::Job ClassVerifier::expectInitialization(Symbol &variable) {
  variable.isReferenced = false;
  return [&variable] {
    const auto *label = dyn_cast<Label>(&variable);
    if (variable.isReferenced || (label && !label->isPrivate()))
      return;
    variable.isReferenced = true;
    failWithNote(msg::neverInitialized, variable.spelling(),
                 "write INITOBJECT first; only an object in .DATA can do without");
  };
}

/// Fails if the name of a procedure that nothing uses looks like that of a role that it lacks.
void ClassVerifier::checkReachable(const Identifier *procedure, const Class &type,
                                   StringRef suffix) const {
  const auto failAs = [&](const Twine &advice) {
    failWithNote(msg::missingOverride, procedure->spelling(), advice);
  };
  const Identifier *name = context.identifiers.intern(suffix);
  const Method *method = type.find(name);
  if (method && !method->isDestructor()) {
    if (method->kind == Method::Kind::Slot && resolver.hasForeignConstructor(type))
      return;
    if (type.needsOverride(*method))
      failAs("write OVERRIDE " + suffix + " in CLASS " + type.name);
    if (method->owner == &type && method->isAbstract)
      failAs(type.name + "." + suffix + " is ABSTRACT");
    return;
  }
  if (type.nonVirtuals.contains(name) || (type.findCallable(name) && !method) ||
      (type.isShared && procedureIndex.hasPrototype(procedure)))
    return;
  const MethodName destructor = type.destructor->name;
  if (suffix.equals_insensitive("destructor") && !resolver.ownProcedure(type, destructor) &&
      !type.templateSize && !type.overrides.contains(type.destructor))
    failAs("the destructor's name is " + type.name + "_" + destructor.written);
  if ((suffix.equals_insensitive("init") || suffix.equals_insensitive("constructor")) &&
      !resolver.ownConstructor(type))
    failAs("the constructor's name is " + type.name + "_Init");
}

void ClassVerifier::checkUse() {
  const llvm::SaveAndRestore atEnd(context.origin);
  for (const auto &[procedure, location] : procedureIndex.defined()) {
    if (!procedure->symbol || procedure->symbol->isReferenced || procedure->isAwaited ||
        procedureIndex.isAssociated(procedure))
      continue;
    const Class *owner = nullptr;
    StringRef role;
    procedureIndex.forEachReading(procedure->spelling(), [&](const Class &type, StringRef suffix) {
      role = owner ? role : suffix;
      owner = owner ? owner : &type;
    });
    context.origin = {location, {}};
    try {
      if (owner && owner->kind == Class::Kind::Class)
        checkReachable(procedure, *owner, role);
    } catch (const Error &error) {
      context.report(error);
    }
  }
  for (const Class *type : classes.all()) {
    for (const auto &[name, declared] : type->nonVirtuals) {
      const auto *label = dyn_cast_or_null<Label>(declared.procedure->symbol);
      if (label && label->isReferenced && !label->isDefined())
        resolver.reportIfMissing(*type, declared.name, declared.location);
    }
  }
}

void ClassVerifier::publish() {
  assertions.publish();
  // For SUPER in other modules. The module with the constructor is the one that there is one of.
  for (const Class *type : classes.all()) {
    const auto *constructor =
        dyn_cast_or_null<Label>(generatedName(context, type->name + "_Init")->symbol);
    if (type->templateSize && constructor && constructor->isDefined() && !constructor->isPrivate())
      declarer.declare("PUBLIC", linkedName(context, type->name + "@template"));
  }
}

} // namespace omasm
