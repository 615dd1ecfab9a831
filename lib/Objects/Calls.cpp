#include "Objects/Calls.h"

#include "Lower/Invoke.h"
#include "Lower/Messages.h"

namespace omasm {

static Register takeObjectRegister(const Argument &argument) {
  Register chosen = argument.name() ? argument.name()->reg : Register{};
  if (chosen.kind != RegisterClass::Dword)
    failAt(argument.text(), msg::wrongWordOperands, "a 32-bit register must hold the object");
  return chosen;
}

/// `call` writes the CALL itself, given a register with the object.
void Calls::callKnown(const Signature &signature, const Operand &object, ArrayRef<Operand> operands,
                      llvm::function_ref<void(Register)> call) {
  ArrayRef<Parameter> parameters = signature.parameters.drop_front();
  Register holder = reg::eax;
  uint32_t bytes = 4;
  if (signature.pushesLeftToRight()) {
    stack.push(object, 4, reg::scratch);
    bytes += stack.pushAll(operands, 0, parameters, /*leftToRight=*/true);
    out("mov eax, DWORD PTR [esp", Plus{bytes - 4}, "]");
  } else {
    bytes += stack.pushAll(operands, object.registers, parameters);
    const Value &value = object.value;
    if (value.isRegister && value.base.kind == RegisterClass::Dword && value.base != reg::esp)
      holder = value.base;
    stack.load(holder, object);
    stack.push(holder);
  }
  call(holder);
  stack.returned(bytes, signature.callerCleansUp());
}

void Calls::callMethod(const Class &type, const Method &method, const Operand &object,
                       ArrayRef<Operand> operands) {
  const Signature &signature = method.signature();
  checkArgumentCount(type.name + "." + method.name.written, signature, operands.size());
  auto call = [&](Register holder) { out.call(model.adapters.locate(type, method, holder)); };
  bool isImplemented = method.kind == Method::Kind::Foreign && type.kind != Class::Kind::Foreign;
  if (!isImplemented && !method.isThisCall)
    return callKnown(signature, object, operands, call);

  uint32_t bytes = stack.pushAll(operands, object.registers, signature.parameters.drop_front());
  stack.load(reg::ecx, object);
  if (isImplemented)
    out("add ecx, ", type.findInterface(*method.owner)->offset);
  if (!method.isThisCall)
    stack.push(reg::ecx);
  call(reg::ecx);
  stack.returned(bytes + (method.isThisCall ? 0 : 4), signature.callerCleansUp());
}

void Calls::callProcedure(const Class &type, MethodName name, const Operand &object,
                          ArrayRef<Operand> operands) {
  if (Code code = implementations.ownProcedure(type, name)) {
    checkArgumentCount(code.operand, *code.signature, operands.size());
    return callKnown(*code.signature, object, operands,
                     [&](Register) { out("call ", code.operand); });
  }
  // The class's own procedure may still come, and hide that of a base.
  uint32_t bytes = stack.pushAll(operands, object.registers);
  stack.push(object, 4, 0);
  out.later([this, &type, name, sizes = sizesOf(operands)] {
    Code code = implementations.nearestProcedure(type, name);
    if (!code)
      classes.failNoMethod(type, name);
    checkArguments(code.operand, *code.signature, sizes);
  });
  auto write = [this, &type, name, bytes] {
    if (Code code = implementations.nearestProcedure(type, name))
      model.adapters.passOn(code, bytes);
  };
  stack.call(out.routine(out.name(type.name, "@", name.written, "@call@", bytes), write),
             bytes + 4);
}

void Calls::method(ArrayRef<Argument> arguments) {
  const Class &type = classes.named(arguments[1]);
  MethodName name = classes.methodName(arguments[2]);
  Operand object = model.readObject(arguments[0]);
  Operands operands = stack.read(arguments.drop_front(3));
  model.owners.checkAccess(type, name.identifier);
  if (const Method *method = type.findCallable(name.identifier))
    return callMethod(type, *method, object, operands);

  // A plain member that points to a procedure is as good as a CMETHOD.
  std::optional<Member> member = context.members.find(*type.type, name.identifier);
  const Type *target = member ? member->field->type->pointee() : nullptr;
  if (!target || !target->signature)
    return callProcedure(type, name, object, operands);
  checkArgumentCount(name.written, *target->signature, operands.size());
  callKnown(*target->signature, object, operands,
            [&](Register holder) { out.call({holder, member->offset}); });
}

/// Whether the argument after a method's name is the class to take the method from.
bool Calls::namesAncestor(MethodName name, ArrayRef<Argument> rest) const {
  const Class *type = !rest.empty() && rest[0].name() ? classes.find(rest[0].tokens[0]) : nullptr;
  if (!type)
    return false;
  const Method *method = type->findCallable(name.identifier);
  const Signature *signature = method ? &method->signature() : nullptr;
  for (const Class *ancestor : type->lineage())
    signature = signature ? signature : implementations.ownProcedure(*ancestor, name).signature;
  return !signature || (!signature->isVariadic() && signature->parameters.size() == rest.size());
}

void Calls::super(ArrayRef<Argument> arguments) {
  SuperCall call{model.owners.current(), model.latestSet};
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
  stack.call(out.routine(out.uniqueName("super"), [this, call] { writeSuper(call); }), bytes + 4);
}

void Calls::writeSuper(const SuperCall &call) {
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

void Calls::invoke(ArrayRef<Argument> arguments) {
  Operand callee = stack.read(arguments.front());
  if (arguments.front().name() && callee.value.isUnknown)
    context.failUndefined(callee.text);
  const Signature &signature =
      signatureOfCallee(model.core.evaluator.operators, callee.value, callee.text);
  Operands operands = stack.read(arguments.drop_front());
  if (!signature.takes(operands.size()))
    fail(operands.size() < signature.fixedCount() ? msg::tooFewArguments : msg::tooManyArguments);
  uint32_t bytes = stack.pushAll(operands, callee.registers, signature.parameters,
                                 signature.pushesLeftToRight());
  stack.call(stack.address(callee), bytes, signature.callerCleansUp());
}

void Calls::setObject(ArrayRef<Argument> arguments) {
  Register chosen = takeObjectRegister(arguments[0]);
  if (!arguments[1].name() || !model.core.typeParser.named(arguments[1].tokens.front()))
    classes.named(arguments[1]);
  out("ASSUME ", chosen, ":PTR ", arguments[1].text());
  llvm::erase(objectRegisters, chosen);
  objectRegisters.push_back(chosen);
  stack.load(chosen, stack.self());
}

void Calls::releaseObject(ArrayRef<Argument> arguments) {
  out("ASSUME ", takeObjectRegister(arguments[0]), ":NOTHING");
}

std::pair<Register, Class *> Calls::overriddenObject() const {
  SmallVector<Register, 8> candidates{reg::edi};
  llvm::append_range(candidates, llvm::reverse(objectRegisters));
  for (Register candidate : candidates)
    if (const Type *held = context.environment().assumptions.typeOf(candidate))
      if (Class *type = classes.find(held->pointee()))
        return {candidate, type};
  failWithNote(msg::misplacedWord, "OVERRIDE needs an object",
               "write it inside a CLASS, or after SetObject");
}

/// `procedure` is null if the new code is only known at run time.
void Calls::recordOverride(Class &assumed, const Method &method, const Identifier *procedure,
                           bool isConditional) {
  Class *constructed = nullptr;
  if (const Identifier *current = model.owners.current())
    model.owners.forEachReading(current->spelling(), [&](Class &type, StringRef suffix) {
      if (context.identifiers.same(suffix, "Init") && type.derivesFrom(assumed))
        constructed = &type;
    });
  if (procedure) {
    model.owners.claim(procedure, constructed ? *constructed : assumed);
    out.later([this, procedure, &method, place = out.keptLocation()] {
      implementations.checkSignature(procedure, method, place);
    });
  }
  if (!constructed)
    return;
  auto [entry, isNew] = constructed->constructorOverrides.insert({&method, {procedure}});
  entry->second.isCertain &= procedure && procedure == entry->second.procedure && !isConditional;
}

void Calls::override(ArrayRef<Argument> arguments, bool isConditional) {
  auto [object, type] = overriddenObject();
  MethodName name = classes.methodName(arguments[0]);
  const Method *method = type->findCallable(name.identifier);
  if (!method)
    classes.failNoMethod(*type, name);
  if (method->kind != Method::Kind::Slot)
    failWithNote(msg::sharedOverride, name.written,
                 "write OVERRIDE " + name.written +
                     " in a derived CLASS, or declare it with CMETHOD");
  if (arguments.size() != 2)
    fail(msg::wrongWordOperands, "outside a CLASS, write OVERRIDE method, procedure");
  model.owners.checkAccess(*type, name.identifier);

  Operand code = stack.read(arguments[1]);
  ArrayRef<Token> tokens = arguments[1].tokens;
  bool hasOperator = tokens.front().is(Keyword::Offset) || code.isAddress;
  const Identifier *procedure =
      tokens.size() == 1U + hasOperator ? tokens.back().identifier() : nullptr;
  const auto *label = dyn_cast_or_null<Label>(procedure ? procedure->symbol : nullptr);
  if (!code.value.isUnknown && !(label && label->isCode()))
    procedure = nullptr;
  recordOverride(*type, *method, procedure, isConditional);

  Pointer slot{object, method->offset};
  out.remark(type->name, ".", name.written);
  if (procedure)
    return out("mov ", slot, ", OFFSET ", procedure);
  if (!code.value.isMemory() && !code.isAddress)
    return out("mov ", slot, ", ", code.text);
  stack.push(code, 4, reg::scratch);
  out("pop ", slot);
  stack.depth -= 4;
}

void Calls::testType(ArrayRef<Argument> arguments) {
  const Class &type = classes.named(arguments[1]);
  if (!type.tableOffset)
    failWithNote(msg::needsTable, type.name,
                 "a type test needs a VMETHOD in the class or in a base");
  stack.load(reg::eax, model.readObject(arguments[0]));
  out("call ", model.tables.typeTest(type));
}

void Calls::convert(ArrayRef<Argument> arguments) {
  const Class &type = classes.named(arguments[1]);
  const Class &interface = classes.named(arguments[2]);
  const Class::Implemented *implemented = type.findInterface(interface);
  if (!implemented)
    failWithNote(msg::notImplemented, interface.name,
                 out.text("write CLASS ", type.name, " IMPLEMENTS ", interface.name));
  stack.load(reg::eax, model.readObject(arguments[0]));
  // Null stays null.
  out("cmp eax, 1");
  out("sbb ecx, ecx");
  out("not ecx");
  out("and ecx, ", implemented->offset);
  out("add eax, ecx");
}

} // namespace omasm
