#include "Objects/MethodCalls.h"

#include "Lower/Messages.h"
#include "Objects/ClassVerifier.h"
#include "Objects/Messages.h"

namespace omasm {

using enum Mnemonic;

/// The object is the first of the arguments.
CallSite MethodCalls::pass(const Twine &name, const Signature &signature,
                           const CallingConvention &convention, CallArguments &arguments,
                           int32_t adjustment) {
  ArgumentReader::checkCount(name, signature, arguments.size() - 1);
  reader.checkObjectParameter(name, signature);
  reader.convert(MutableArrayRef(arguments).drop_front(),
                 Signature{signature.parameters.drop_front()});
  return calls.passToMethod({convention, arguments, signature.isVariadic()}, adjustment);
}

void MethodCalls::callProcedure(const Class &type, MethodName name, CallArguments &arguments) {
  if (const Implementation code = resolver.ownProcedure(type, name)) {
    const Callee callee = dispatch.calleeOf(code);
    const CallSite site =
        pass(code.name->spelling(), *code.signature, callee.convention, arguments);
    return calls.finish(site, callee.operand);
  }
  // The class's own procedure may still come, and hide that of a base.
  const ArgumentTypes types = reader.withObject(ArrayRef(arguments).drop_front());
  helpers.later([=, this, &type] {
    const Implementation code = resolver.nearestProcedure(type, name);
    if (!code)
      classes.failNoMethod(type, name);
    reader.check(code.name->spelling(), *code.signature, types);
  });
  const Identifier *thunk = helpers.routine(
      type.name + "@" + name.written + "@call@" + reader.suffixFor(types), [=, this, &type] {
        if (const Implementation code = resolver.nearestProcedure(type, name))
          Thunk(calls, abi.helperCall(), types).tailCall(dispatch.calleeOf(code));
      });
  calls.call(out.named(thunk), {abi.helperCall(), arguments});
}

/// The name is sought among the class's methods, then among its members that point to procedures,
/// and last as a procedure CLASS_name.
void MethodCalls::method(ArrayRef<WordArgument> arguments) {
  Symbol *variable = ClassVerifier::untouchedVariable(arguments.front());
  const auto [object, type, name, rest] = reader.readReceiver(arguments);
  const Method *method = type.findCallable(name.identifier);
  if (variable && method && object.isAddress)
    helpers.later(ClassVerifier::expectInitialization(*variable));
  const std::optional<Member> member =
      method ? std::nullopt : context.members.find(*type.type, name.identifier);
  const Type *target = member ? member->field->type->pointee() : nullptr;
  const Signature *pointed = target ? target->signature : nullptr;
  CallArguments passed;
  if (method || pointed)
    passed = reader.read(rest, method ? &method->signature() : pointed, 1);
  else
    passed = reader.readForLater(
        rest, [this, &type, name] { return resolver.signatureSoFar(type, name); });
  passed.insert(passed.begin(), object);
  access.check(type, name.identifier);

  if (method) {
    const CallSite site =
        pass(type.name + "." + method->name.written, method->signature(),
             dispatch.conventionOf(*method), passed, Dispatch::adjustmentFor(type, *method));
    const Callee callee = dispatch.lookUp(type, *method, site.object);
    return calls.finish(site, callee.operand);
  }
  if (!pointed)
    return callProcedure(type, name, passed);
  const CallSite site = pass(name.written, *pointed, abi.conventionOf(pointed->language), passed);
  calls.finish(site, Operand::memory(site.object, member->offset, context.wordSize()));
}

void MethodCalls::invoke(ArrayRef<WordArgument> arguments) {
  const CallArgument callee = reader.read(arguments.front());
  if (arguments.front().name() && callee.operand.value.isUnknown)
    context.failUndefined(callee.text());
  const Signature &signature =
      signatureOfCallee(evaluator.operators, callee.operand.value, callee.text());
  CallArguments passed = reader.read(arguments.drop_front(), &signature, 0);
  if (!signature.takes(passed.size()))
    fail(passed.size() < signature.fixedCount() ? msg::tooFewArguments : msg::tooManyArguments);
  reader.convert(passed, signature);
  const CallSite site = calls.pass({abi.conventionOf(signature.language), passed,
                                    signature.isVariadic(), callee.registers, &callee});
  calls.finish(site, calls.stack.current(callee));
}

void MethodCalls::testType(ArrayRef<WordArgument> arguments) {
  const Class &type = classes.named(arguments[1]);
  if (type.tableOffset == 0)
    failWithNote(msg::needsTable, type.name,
                 "a type test needs a VMETHOD in the class or in a base");
  const CallArgument object = reader.readObject(arguments[0]);
  calls.call(out.named(vtables.typeTest(type)), {abi.registerCall(), object});
}

void MethodCalls::convert(ArrayRef<WordArgument> arguments) {
  if (arguments.size() == 1)
    fail(msg::wrongWordOperands, "write $AS(object[, class], interface)");
  const CallArgument object = reader.readObject(arguments[0]);
  const Class &type = arguments.size() == 2 ? reader.classOf(object) : classes.named(arguments[1]);
  const Class &interface = classes.named(arguments.back());
  reader.checkClass(object, type);
  const Class::Implemented *implemented = type.findInterface(interface);
  if (!implemented)
    failWithNote(msg::notImplemented, interface.name,
                 "write CLASS " + type.name + " IMPLEMENTS " + interface.name);
  const Register result = calls.stack.scratch[0];
  const Register offset = calls.stack.scratch[1];
  calls.stack.load(result, object);
  // Null stays null.
  out.emit(Cmp, {result, 1});
  out.emit(Sbb, {offset, offset});
  out.emit(Not, {offset});
  out.emit(And, {offset, implemented->offset});
  out.emit(Add, {result, offset});
}

} // namespace omasm
