#include "Objects/Calls.h"

#include "Lower/Invoke.h"
#include "Lower/Messages.h"

namespace omasm {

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
