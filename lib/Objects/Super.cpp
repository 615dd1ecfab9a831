#include "Objects/Super.h"

#include "Objects/Messages.h"

namespace omasm {

/// Whether the argument after a method's name is the class to take the method from. It is if the
/// method has no parameter left for it.
bool Super::namesAncestor(MethodName name, ArrayRef<WordArgument> rest) const {
  const Class *type = !rest.empty() && rest[0].name() ? classes.find(rest[0].tokens[0]) : nullptr;
  if (!type)
    return false;
  const Signature *signature = resolver.signatureSoFar(*type, name);
  return !signature || (!signature->isVariadic() && signature->parameters.size() == rest.size());
}

void Super::call(bool isForm, ArrayRef<WordArgument> arguments) {
  Site site{isForm, procedureIndex.current(), classes.latestSet};
  WordArgument named = arguments.front();
  arguments = arguments.drop_front();
  if (named.tokens.size() > 2 && named.tokens[1].is('.')) {
    site.ancestor = &classes.named(named.tokens[0]);
    named = {named.tokens.drop_front(2), named.spelling.split('.').second.trim()};
  }
  site.name = classes.methodName(named);
  if (const Class *type = classOf(site);
      type && type->base && !resolver.signatureSoFar(*type->base, site.name) && reader.selfRegister)
    site.name = classes.withConstructorAlias(*type->base, site.name);
  if (!site.ancestor && namesAncestor(site.name, arguments)) {
    site.ancestor = &classes.named(arguments.front());
    arguments = arguments.drop_front();
  }
  const CallArgument self = reader.self();
  CallArguments passed = reader.readForLater(arguments, [this, site] {
    const Class *type = classOf(site);
    const Class *parent = site.ancestor || !type ? site.ancestor : type->base;
    return parent ? resolver.signatureSoFar(*parent, site.name) : nullptr;
  });
  site.types = reader.withObject(passed);
  passed.insert(passed.begin(), self);
  const Identifier *thunk =
      helpers.routine(helpers.uniqueName("super"), [this, site] { write(site); });
  calls.call(out.named(thunk), {abi.helperCall(), passed});
}

/// The class of the procedure that holds the SUPER, or null.
const Class *Super::classOf(const Site &site) const {
  const Class *type = procedureIndex.classOf(site.procedure);
  return type ? type : site.latestSet;
}

/// The same, once it is sure. It has a base, and any ancestor that is named.
const Class &Super::callerOf(const Site &site) const {
  const Class *type = classOf(site);
  if (!type)
    failWithNote(msg::misplacedWord, "SUPER belongs in a method, and this PROC has no class",
                 "name the PROC CLASS_method, or name it in a template or an OVERRIDE");
  if (site.ancestor && !(type->base && type->base->derivesFrom(*site.ancestor)))
    fail(msg::wrongBase, site.ancestor->name + " is no ancestor of " + type->name);
  if (!type->base)
    fail(msg::wrongBase, type->name + " has no base for SUPER");
  return *type;
}

void Super::write(const Site &site) {
  const Class &type = callerOf(site);
  const Class &parent = site.ancestor ? *site.ancestor : *type.base;
  access.check(parent, site.name.identifier, &type);

  const std::string name = (parent.name + "." + site.name.written).str();
  const Method *method = parent.findCallable(site.name.identifier);
  const bool isConstructor = !method && context.identifiers.same(site.name.written, "Init");
  Implementation code;
  if (method) {
    reader.check(name, method->signature(), site.types);
    code = resolver.inherited(parent, *method);
    if (!code && !method->isDestructor())
      fail(msg::missingCode, name + (method->isAbstract ? " is abstract" : ""));
  } else {
    code =
        isConstructor ? resolver.constructor(parent) : resolver.nearestProcedure(parent, site.name);
    if (code)
      reader.check(code.name->spelling(), *code.signature, site.types);
    else if (!isConstructor)
      classes.failNoMethod(parent, site.name);
  }
  if (isConstructor && code && code.owner->constructorCanFail && !site.isForm)
    failWithNote(msg::ignoredFailure, code.owner->name,
                 "test $SUPER(Init), and write CANFAIL in this class's CONSTRUCTOR");
  if (!code && site.types.size() > 1)
    fail(msg::argumentCount, parent.name + " has no constructor, and takes 0");

  Thunk thunk(calls, abi.helperCall(), site.types);
  if (code && !isConstructor)
    return thunk.tailCall(dispatch.calleeOf(code));
  if (code) // constructors and destructors are optional
    filler.construct(type, code, thunk);
  thunk.leave();
}

} // namespace omasm
