#include "Objects/Super.h"

namespace omasm {

/// Whether the argument after a method's name is the class to take the method from.
bool Super::namesAncestor(MethodName name, ArrayRef<Argument> rest) const {
  const Class *type = !rest.empty() && rest[0].name() ? classes.find(rest[0].tokens[0]) : nullptr;
  if (!type)
    return false;
  const Method *method = type->findCallable(name.identifier);
  const Signature *signature = method ? &method->signature() : nullptr;
  for (const Class *ancestor : type->lineage())
    signature = signature ? signature : implementations.ownProcedure(*ancestor, name).signature;
  return !signature || (!signature->isVariadic() && signature->parameters.size() == rest.size());
}

void Super::call(ArrayRef<Argument> arguments) {
  Call call{model.owners.current(), model.latestSet};
  Argument named = arguments.front();
  arguments = arguments.drop_front();
  if (named.tokens.size() > 2 && named.tokens[1].is('.')) {
    call.ancestor = &classes.named(named.tokens[0]);
    named = {named.tokens.drop_front(2), named.spelling.split('.').second.trim()};
  }
  call.name = classes.methodName(named);
  if (!call.ancestor && namesAncestor(call.name, arguments)) {
    call.ancestor = &classes.named(arguments.front());
    arguments = arguments.drop_front();
  }
  Operand self = stack.self();
  Operands operands = stack.read(arguments);
  call.sizes = sizesOf(operands);
  uint32_t bytes = stack.pushAll(operands, self.registers);
  stack.push(self, 4, 0);
  stack.call(out.routine(out.uniqueName("super"), [this, call] { write(call); }), bytes + 4);
}

void Super::write(const Call &call) {
  const Class *type = model.owners.classOf(call.procedure);
  if (!(type = type ? type : call.latestSet))
    failWithNote(msg::misplacedWord, "SUPER belongs in a method, and this PROC has no class",
                 "name the PROC CLASS_method, or name it in a template or an OVERRIDE");
  const Class *parent = call.ancestor ? call.ancestor : type->base;
  if (!type->base || !type->base->derivesFrom(*parent))
    fail(msg::wrongBase, call.ancestor ? out.text(parent->name, " is no ancestor of ", type->name)
                                       : out.text(type->name, " has no base for SUPER"));
  model.owners.checkAccess(*parent, call.name.identifier, type);

  std::string name = out.text(parent->name, ".", call.name.written);
  const Method *method = parent->findCallable(call.name.identifier);
  bool isConstructor = !method && context.identifiers.same(call.name.written, "Init");
  if (method)
    checkArguments(name, method->signature(), call.sizes);
  Code code = method          ? implementations.inherited(*parent, *method)
              : isConstructor ? implementations.constructor(*parent)
                              : implementations.nearestProcedure(*parent, call.name);
  if (!code && !method && !isConstructor)
    classes.failNoMethod(*parent, call.name);
  if (!code && method && !method->isDestructor())
    fail(msg::missingCode, name + (method->isAbstract ? " is abstract" : ""));
  if (!code && !call.sizes.empty())
    fail(msg::argumentCount, out.text(parent->name, " has no constructor, and takes 0"));
  if (!code) // constructors and destructors are optional
    return out("ret 4");

  uint32_t bytes = totalOf(call.sizes);
  if (!method)
    checkArguments(code.operand, *code.signature, call.sizes);
  if (!isConstructor)
    return model.adapters.passOn(code, bytes);
  model.templates.construct(*type, code, 4, 8, bytes);
  out("ret ", bytes + 4);
}

} // namespace omasm
