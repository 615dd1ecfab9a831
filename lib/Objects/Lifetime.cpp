#include "Objects/Lifetime.h"

#include "Objects/Messages.h"

namespace omasm {

using enum Mnemonic;

CallArguments Lifetime::readConstructorArguments(const Class &type,
                                                 ArrayRef<WordArgument> arguments) {
  type.expectInstantiable();
  CallArguments passed = reader.read(arguments);
  helpers.later([this, &type, types = reader.withObject(passed)] {
    verifier.checkConcrete(type);
    verifier.checkConstructorArguments(type, types);
  });
  return passed;
}

/// A routine that makes an object of the memory that its first argument points to, and gives that.
Identifier *Lifetime::initializer(const Class &type, const ArgumentTypes &types) {
  return helpers.routine(type.name + "@init@" + Twine(reader.argumentBytes(types)),
                         [=, this, &type] {
                           Thunk thunk(calls, abi.registerCall(), types);
                           const Implementation constructor = resolver.constructor(type);
                           if (constructor.owner != &type || !type.callsSetClass)
                             filler.fill(type, thunk);
                           if (constructor)
                             filler.construct(type, constructor, thunk);
                           thunk.returnObject();
                         });
}

/// Allocates and, unless that fails, goes on to the initializer.
void Lifetime::writeCreator(const Class &type, const ArgumentTypes &types,
                            const Identifier *allocate) {
  const Register object = abi.helperCall().result();
  Thunk thunk(calls, abi.helperCall(), ArrayRef(types).drop_front());
  thunk.spillArguments();
  calls.call(out.named(allocate), {abi.registerCall(), CallArgument(type.size(), object.size())});
  thunk.prependObject(object);
  out.emit(Test, {object, object});
  const Callee initialize{out.named(initializer(type, types)), abi.registerCall()};
  if (thunk.canJumpTo(initialize)) {
    out.emit(Jne, initialize.operand);
  } else {
    Identifier *failed = out.newLabel(helpers.uniqueName("failed"));
    out.emit(Je, out.named(failed));
    thunk.call(initialize);
    out.placeLabel(failed);
  }
  thunk.leave();
}

void Lifetime::create(ArrayRef<WordArgument> arguments) {
  const Class &type = classes.named(arguments.front());
  const CallArguments passed = readConstructorArguments(type, arguments.drop_front());
  const ArgumentTypes types = reader.withObject(passed);
  const Allocator from = allocators.current();
  const Identifier *creator = helpers.routine(
      type.name + "@new@" + Twine(reader.argumentBytes(types)) + from.suffix,
      [this, &type, types, allocate = from.allocate] { writeCreator(type, types, allocate); });
  calls.call(out.named(creator), {abi.helperCall(), passed});
}

/// Without a class, it only refuses what looks like a pointer.
static void checkRoom(const CallArgument &variable, const Class *type, unsigned pointerSize) {
  const Value &value = variable.operand.value;
  const uint64_t room = uint64_t{value.size()} * value.extent.count;
  if (type ? room >= type->type->size : room > pointerSize || value.type->isAggregate())
    return;
  std::string note;
  if (room == pointerSize)
    note = "if it points to the place, load it into a register";
  else if (type)
    note = (type->name + " needs " + Twine(type->size())).str();
  failWithNote(msg::placeTooSmall, variable.text() + " has " + Twine(room) + " bytes", note,
               variable.text());
}

/// Memory is the place itself. Anything else is its address.
CallArgument Lifetime::readPlace(const WordArgument &argument, const Class *type) {
  CallArgument place = reader.read(argument);
  const Value &value = place.operand.value;
  if (argument.spill && !argument.wasRegister)
    fail(msg::formOutOfOrder, "put the place's address in ebx, esi or edi first");
  if (!argument.spill && !place.isAddress) {
    place.isAddress =
        value.isMemory() || (value.isUnknown && !argument.tokens.front().is(Keyword::Offset));
    const bool isVariable =
        value.isMemory() && value.type && argument.tokens.back().isFreeName() &&
        (value.typing == Value::Typing::Label || value.typing == Value::Typing::Field);
    // An array may go on over more lines, which its size does not count.
    if (isVariable && (value.extent.count == 1 || !value.label))
      checkRoom(place, type, calls.stack.wordSize);
  }
  reader.convert(place, reader.word());
  return place;
}

void Lifetime::createInPlace(ArrayRef<WordArgument> arguments) {
  const Class &type = classes.named(arguments[1]);
  const CallArgument place = readPlace(arguments[0], &type);
  CallArguments passed = readConstructorArguments(type, arguments.drop_front(2));
  const Identifier *routine = initializer(type, reader.withObject(passed));
  passed.insert(passed.begin(), place);
  calls.call(out.named(routine), {abi.registerCall(), passed});
}

/// Unless there is no object, runs its destructor and frees it. The destructor's result stays.
void Lifetime::writeDestroyer(const Allocator &from, const Identifier *finish) {
  Stack &stack = calls.stack;
  const Register result = abi.helperCall().result();
  Identifier *done = out.newLabel("omasm@destroy" + from.suffix + "@done");
  Thunk thunk(calls, abi.registerCall(), reader.word());
  const Register object = thunk.objectIn(result);
  const Register memory = thunk.temporary();
  out.emit(Test, {object, object});
  out.emit(Je, out.named(done));
  stack.pushWord(object);
  thunk.call({out.named(finish), abi.registerCall()});
  stack.popWord(memory);
  stack.pushWord(result);
  calls.call(out.named(from.free), {abi.registerCall(), CallArgument(memory, stack.wordSize)});
  stack.popWord(result);
  out.placeLabel(done);
  thunk.leave();
}

void Lifetime::destroy(ArrayRef<WordArgument> arguments) {
  const CallArgument object = reader.readWord(arguments.front());
  const Allocator from = allocators.current();
  const Identifier *finish = runtime.routine(bundledFinish, "omasm@finish");
  const Identifier *destroyer = helpers.routine(
      "omasm@destroy" + from.suffix, [this, from, finish] { writeDestroyer(from, finish); });
  calls.call(out.named(destroyer), {abi.registerCall(), object});
}

void Lifetime::destroyInPlace(ArrayRef<WordArgument> arguments) {
  const CallArgument place = readPlace(arguments.front(), nullptr);
  const Identifier *finish = runtime.routine(bundledFinish, "omasm@finish");
  calls.call(out.named(finish), {abi.registerCall(), place});
}

} // namespace omasm
