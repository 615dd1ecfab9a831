#include "Objects/Closures.h"

#include "Expr/Messages.h"
#include "Objects/Messages.h"

namespace omasm {

/// As many dwords as a RET can remove.
constexpr int64_t mostArguments = 0x3FFF;

Operand Closures::maker(StringRef label) {
  runtime.require(isTyped() ? bundledClosurePool64 : bundledClosurePool);
  return out.named(runtime.routine(isTyped() ? bundledClosure64 : bundledClosure, label));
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

static void checkArity(StringRef function, int64_t takes, bool isVariadic, int64_t count) {
  // A PROC without parameters may find its arguments by hand.
  if (takes != 0 && (isVariadic ? count < takes : count != takes))
    fail(msg::closureArity, function + " takes " + Twine(takes) + ", not " + Twine(count));
}

static void checkBound(int64_t bound, int64_t count) {
  if (bound > count)
    fail(msg::closureArity, Twine(bound) + " values for a function of " + Twine(count));
}

/// `function, count, values...`
void Closures::apply(ArrayRef<WordArgument> arguments, Application how) {
  const CallArgument function = reader.readWord(arguments[0]);
  const CallArgument counted = reader.read(arguments[1]);
  const Value &code = function.operand.value;
  const Signature *signature =
      code.isCodeLabel() || isTyped() ? signatureToCall(code.type) : nullptr;
  const CallArguments values = reader.read(arguments.drop_front(2), signature, 0);
  if (!counted.operand.value.isNumber() || counted.operand.value.isUnknown)
    failAt(counted.text(), msg::constantExpected);
  const int64_t count = counted.operand.value.number;
  const int64_t leastCount = how == Application::Curry ? 1 : 0;
  if (count < leastCount || count > mostArguments)
    failAt(counted.text(), msg::closureArity,
           "it must be from " + Twine(leastCount) + " to " + Twine(mostArguments));
  if (isTyped())
    applyByTypes(how, function, signature, count, values);
  else
    applyInWords(how, function, signature, count, values);
}

void Closures::applyInWords(Application how, const CallArgument &function,
                            const Signature *signature, int64_t count,
                            ArrayRef<CallArgument> values) {
  const unsigned word = context.wordSize();
  const int64_t bound = reader.argumentBytes(reader.withObject(values)) / word;
  const int64_t takes = signature ? signature->stackSize(word) / word : 0;
  const bool isVariadic = signature && signature->isVariadic();
  if (how == Application::Bind && takes != 0 && !isVariadic && signature->takes(count))
    count = takes; // it counts parameters, as 64-bit code does
  checkBound(bound, count);
  checkArity(function.text(), takes, isVariadic, count);
  callMaker(maker(how == Application::Bind ? "omasm@bind" : "omasm@curry"), function, count - bound,
            bound, values);
}

void Closures::applyByTypes(Application how, const CallArgument &function,
                            const Signature *signature, int64_t count,
                            ArrayRef<CallArgument> values) {
  checkBound(std::ssize(values), count);
  const size_t fixed = signature ? signature->fixedCount() : 0;
  // Where nothing says, the function may take VARARG, and what is still to come is a word.
  ClosureThunks::Function called{signature ? argumentTypesOf(*signature) : ArgumentTypes(),
                                 signature ? &abi.conventionOf(signature->language)
                                           : &abi.helperCall(),
                                 fixed == 0 || signature->isVariadic()};
  checkArity(function.text(), static_cast<int64_t>(fixed), called.isVariadic, count);
  called.types.resize(count, reader.word());
  for (const auto [type, value] : llvm::zip(called.types, values))
    type = value.type;
  if (function.operand.value.isUnknown)
    checkLater(function, count);
  for (const CallArgument &value : values.drop_front(std::min(fixed, values.size())))
    if (value.operand.value.isUnknown && !value.isAddress)
      checkLater(value);

  CallArguments passed{function};
  llvm::append_range(passed, values);
  const Identifier *routine =
      how == Application::Bind ? thunks.binder(called, values.size()) : thunks.currier(called);
  calls.call(out.named(routine), {abi.helperCall(), passed});
}

/// A value that was not yet declared, and has no parameter, has been taken for an integer.
void Closures::checkLater(const CallArgument &value) {
  const Identifier *name = value.operand.source.front().identifier();
  helpers.later([name] {
    const auto *label = name ? dyn_cast_or_null<Label>(name->symbol) : nullptr;
    if (label && label->type && label->type->kind == Type::Kind::Real)
      failWithNote(msg::operandSize, name->spelling() + " is a real",
                   "define it ahead of this line");
  });
}

/// A function that was not yet declared has been taken to want words.
void Closures::checkLater(const CallArgument &function, int64_t count) {
  const Identifier *name = function.operand.source.back().identifier();
  helpers.later([this, name, count] {
    const auto *label = name ? dyn_cast_or_null<Label>(name->symbol) : nullptr;
    const Signature *signature = label ? signatureToCall(label->type) : nullptr;
    if (!signature)
      return;
    const ArgumentTypes types = argumentTypesOf(*signature);
    checkArity(name->spelling(), std::ssize(types), signature->isVariadic(), count);
    const ArgumentTypes words(types.size(), reader.word());
    if (abi.conventionOf(signature->language).layOut(types, false) !=
        abi.helperCall().layOut(words, false))
      failWithNote(msg::signatureMismatch, name->spelling(),
                   "declare it with PROTO, ahead of its closure");
  });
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
  const CallArgument address{out.named(function).offset(), word};
  if (isTyped()) {
    const CallingConvention &convention =
        method ? abi.helperCall() : abi.conventionOf(signature.language);
    const std::array passed{address, thunk.object()};
    calls.call(out.named(thunks.binder({types, &convention}, 1)), {abi.helperCall(), passed});
  } else {
    callMaker(maker("omasm@bind"), address, reader.argumentBytes(types) / word, 1, thunk.object());
  }
  thunk.leave();
}

void Closures::delegate(ArrayRef<WordArgument> arguments) {
  const Receiver receiver = reader.readReceiver(arguments);
  const Class &type = receiver.type;
  const MethodName name = receiver.name;
  if (!receiver.rest.empty())
    fail(msg::wrongWordOperands, "a delegate binds only its object");
  access.check(type, name.identifier);
  const Identifier *routine = helpers.routine(type.name + "@" + name.written + "@delegate",
                                              [this, &type, name] { writeDelegate(type, name); });
  calls.call(out.named(routine), {abi.registerCall(), receiver.object});
}

void Closures::free(ArrayRef<WordArgument> arguments) {
  const CallArgument closure = reader.readWord(arguments.front());
  runtime.require(isTyped() ? bundledClosurePool64 : bundledClosurePool);
  const Identifier *routine =
      runtime.routine(isTyped() ? bundledFreeClosure64 : bundledFreeClosure, "omasm@freeClosure");
  calls.call(out.named(routine), {abi.registerCall(), closure});
}

} // namespace omasm
