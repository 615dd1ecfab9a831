#include "Objects/Closures.h"

#include "Expr/Messages.h"
#include "Lower/Invoke.h"

namespace omasm {

/// As many dwords as a RET can remove.
constexpr int64_t mostArguments = 0x3FFF;

void Closures::constant(ArrayRef<Argument> arguments) {
  stack.push(stack.read(arguments.front()), 4, 0);
  requireMaker();
  stack.call("omasm@constant", 4);
}

/// `function, count, values...`
void Closures::apply(ArrayRef<Argument> arguments, StringRef maker, int64_t leastCount) {
  Operand function = stack.read(arguments[0]);
  Operand counted = stack.read(arguments[1]);
  Operands values = stack.read(arguments.drop_front(2));
  if (!counted.value.isNumber() || counted.value.isUnknown)
    failAt(counted.text, msg::constantExpected);
  int64_t count = counted.value.number;
  int64_t bound = totalOf(sizesOf(values)) / 4;
  if (count < leastCount || count > mostArguments)
    failAt(counted.text, msg::closureArity,
           "it must be from " + Twine(leastCount) + " to " + Twine(mostArguments));
  if (bound > count)
    fail(msg::closureArity, Twine(bound) + " values for a function of " + Twine(count));
  // A PROC without parameters may read the stack by hand.
  const Signature *signature =
      function.value.isCodeLabel() ? function.value.type->signature : nullptr;
  if (int64_t takes = signature ? signature->stackSize(4) / 4 : 0;
      takes && (signature->isVariadic() ? count < takes : count != takes))
    fail(msg::closureArity, function.text + " takes " + Twine(takes) + ", not " + Twine(count));

  uint32_t bytes = stack.pushAll(values, function.registers);
  stack.pushText(bound);
  stack.pushText(count - bound);
  stack.push(function, 4, 0);
  requireMaker();
  stack.call(maker, bytes + 12, /*isCallersJob=*/true);
}

/// A stdcall routine that calls a method of its first argument.
StringRef Closures::caller(const Class &type, const Method &method) {
  return out.routine(
      out.name(type.name, "@", method.name.written, "@caller"), [this, &type, &method] {
        if (method.kind == Method::Kind::Foreign && type.kind != Class::Kind::Foreign)
          out("add DWORD PTR [esp+4], ", type.findInterface(*method.owner)->offset);
        out("mov ecx, DWORD PTR [esp+4]");
        if (method.isThisCall)
          out("pop DWORD PTR [esp]"); // the return address takes the object's place
        model.adapters.passOn(model.adapters.dispatch(type, method, reg::ecx),
                              argumentBytesOf(method.name.written, method.signature()));
      });
}

void Closures::writeDelegate(const Class &type, MethodName name) {
  const Method *method = type.findCallable(name.identifier);
  Code code =
      method ? Code{{}, &method->signature()} : implementations.nearestProcedure(type, name);
  if (!code.signature)
    classes.failNoMethod(type, name);
  if (code.signature->isVariadic())
    failWithNote(msg::closureArity, name.written + " has no fixed count", "write $BIND");
  uint32_t bytes = argumentBytesOf(name.written, *code.signature);
  if (method)
    code.operand = caller(type, *method);
  else if (code.signature->pushesLeftToRight())
    code.operand = out.routine(out.name(type.name, "@", name.written, "@caller"),
                               [this, code, bytes] { model.adapters.passOn(code, bytes); });
  out("push eax");
  out("push 1");
  out("push ", bytes / 4);
  out("push OFFSET ", code.operand);
  out("call omasm@bind");
  out("add esp, 16");
  out("ret");
}

void Closures::delegate(ArrayRef<Argument> arguments) {
  const Class &type = classes.named(arguments[1]);
  MethodName name = classes.methodName(arguments[2]);
  model.owners.checkAccess(type, name.identifier);
  stack.load(reg::eax, model.readObject(arguments[0]));
  requireMaker();
  out("call ", out.routine(out.name(type.name, "@", name.written, "@delegate"),
                           [this, &type, name] { writeDelegate(type, name); }));
}

void Closures::free(ArrayRef<Argument> arguments) {
  stack.load(reg::eax, stack.read(arguments.front()));
  out.require(bundledClosurePool);
  out.require(bundledFreeClosure);
  out("call omasm@freeClosure");
}

} // namespace omasm
