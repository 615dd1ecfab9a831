#include "Objects/Closures.h"

#include "Expr/Messages.h"
#include "Objects/Messages.h"

namespace omasm {

/// As many dwords as a RET can remove.
constexpr int64_t mostArguments = 0x3FFF;

Operand Closures::maker(StringRef label) {
  runtime.require(bundledClosurePool);
  return out.named(runtime.routine(bundledClosure, label));
}

/// `open` and `bound` count words.
void Closures::callMaker(const Operand &routine, const CallArgument &function, int64_t open,
                         int64_t bound, ArrayRef<CallArgument> values) {
  CallArguments passed{function, {open, context.wordSize()}, {bound, context.wordSize()}};
  llvm::append_range(passed, values);
  calls.call(routine, {abi.helperCall(), passed, /*isVariadic=*/true});
}

void Closures::constant(ArrayRef<WordArgument> arguments) {
  const CallArgument value = reader.readWord(arguments.front());
  calls.call(maker("omasm@constant"), {abi.helperCall(), value});
}

/// `function, count, values...`
void Closures::apply(ArrayRef<WordArgument> arguments, StringRef label, int64_t leastCount) {
  const unsigned word = context.wordSize();
  const CallArgument function = reader.readWord(arguments[0]);
  const CallArgument counted = reader.read(arguments[1]);
  const Value &code = function.operand.value;
  const Signature *signature = code.isCodeLabel() ? code.type->signature : nullptr;
  const CallArguments values = reader.read(arguments.drop_front(2), signature, 0);
  if (!counted.operand.value.isNumber() || counted.operand.value.isUnknown)
    failAt(counted.text(), msg::constantExpected);
  const int64_t count = counted.operand.value.number;
  const int64_t bound = reader.argumentBytes(reader.withObject(values)) / word;
  if (count < leastCount || count > mostArguments)
    failAt(counted.text(), msg::closureArity,
           "it must be from " + Twine(leastCount) + " to " + Twine(mostArguments));
  if (bound > count)
    fail(msg::closureArity, Twine(bound) + " values for a function of " + Twine(count));
  // A PROC without parameters may read the stack by hand.
  if (const int64_t takes = signature ? signature->stackSize(word) / word : 0;
      takes != 0 && (signature->isVariadic() ? count < takes : count != takes))
    fail(msg::closureArity, function.text() + " takes " + Twine(takes) + ", not " + Twine(count));
  callMaker(maker(label), function, count - bound, bound, values);
}

/// Calls a method of its first argument.
void Closures::writeDispatchThunk(const Class &type, const Method &method,
                                  const ArgumentTypes &types) {
  Thunk thunk(calls, abi.helperCall(), types);
  if (const int32_t adjustment = Dispatch::adjustmentFor(type, method))
    thunk.adjustObject(adjustment);
  if (method.isThisCall)
    thunk.switchTo(abi.thisCall());
  const Register object = thunk.objectIn(thunk.temporary());
  thunk.tailCall(dispatch.lookUp(type, method, object));
}

/// Binds its argument to a function that a closure can call: one that takes the object first.
void Closures::writeDelegate(const Class &type, MethodName name) {
  const Method *method = type.findCallable(name.identifier);
  const Implementation code = method ? Implementation{} : resolver.nearestProcedure(type, name);
  if (!method && !code)
    classes.failNoMethod(type, name);
  const Signature &signature = method ? method->signature() : *code.signature;
  if (signature.isVariadic())
    failWithNote(msg::closureArity, name.written + " has no fixed count", "write $BIND");
  const ArgumentTypes types = ArgumentReader::typesOf(name.written, signature);

  const Identifier *function = code.name;
  if (method)
    function = helpers.routine(type.name + "@" + method->name.written + "@caller",
                               [=, this, &type] { writeDispatchThunk(type, *method, types); });
  else if (abi.conventionOf(signature.language).layOut(types, false).isLeftToRight)
    function = helpers.routine(type.name + "@" + name.written + "@caller", [=, this] {
      Thunk(calls, abi.helperCall(), types).tailCall(dispatch.calleeOf(code));
    });
  const unsigned word = context.wordSize();
  Thunk thunk(calls, abi.registerCall(), reader.word());
  callMaker(maker("omasm@bind"), {out.named(function).offset(), word},
            reader.argumentBytes(types) / word, 1, thunk.object());
  thunk.leave();
}

void Closures::delegate(ArrayRef<WordArgument> arguments) {
  const Receiver receiver = reader.readReceiver(arguments);
  const Class &type = receiver.type;
  const MethodName name = receiver.name;
  if (!receiver.rest.empty())
    fail(msg::wrongWordOperands, "a delegate binds only its object");
  access.check(type, name.identifier);
  runtime.require(bundledClosurePool);
  runtime.require(bundledClosure);
  const Identifier *routine = helpers.routine(type.name + "@" + name.written + "@delegate",
                                              [this, &type, name] { writeDelegate(type, name); });
  calls.call(out.named(routine), {abi.registerCall(), receiver.object});
}

void Closures::free(ArrayRef<WordArgument> arguments) {
  const CallArgument closure = reader.readWord(arguments.front());
  runtime.require(bundledClosurePool);
  const Identifier *routine = runtime.routine(bundledFreeClosure, "omasm@freeClosure");
  calls.call(out.named(routine), {abi.registerCall(), closure});
}

} // namespace omasm
