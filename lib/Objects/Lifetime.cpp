#include "Objects/Lifetime.h"

#include "Objects/Messages.h"

namespace omasm {

using enum Mnemonic;

CallArguments Lifetime::readConstructorArguments(const Class &type,
                                                 ArrayRef<WordArgument> arguments) {
  type.expectInstantiable();
  CallArguments passed =
      reader.readForLater(arguments, [this, &type] { return resolver.constructorSoFar(type); });
  helpers.later([this, &type, types = reader.withObject(passed)] {
    verifier.checkConcrete(type);
    verifier.checkConstructorArguments(type, types);
  });
  return passed;
}

bool Lifetime::canFail(const Class &type) {
  const Implementation constructor = resolver.constructor(type);
  return constructor && constructor.owner->constructorCanFail;
}

/// Makes an object of the memory that its first argument points to, and gives that. If the
/// constructor fails, it gives 0, and leaves the memory without a destructor.
void Lifetime::writeInitializer(const Class &type, const ArgumentTypes &types) {
  Thunk thunk(calls, abi.registerCall(), types);
  const Implementation constructor = resolver.constructor(type);
  if (constructor.owner != &type || !type.callsSetClass)
    filler.fill(type, thunk);
  if (constructor)
    filler.construct(type, constructor, thunk);
  if (!canFail(type))
    return thunk.returnObject();
  const Register result = abi.helperCall().result();
  const Register object = thunk.objectIn(thunk.temporary());
  out.emit(Cmp, {result, 1});
  out.emit(Sbb, {result, result});
  out.emit(Not, {result});
  out.emit(And, {Operand::memory(object, 0, result.size()), result});
  out.emit(And, {result, object});
  thunk.leave();
}

Identifier *Lifetime::initializer(const Class &type, const ArgumentTypes &types) {
  return helpers.routine(type.name + "@init@" + reader.suffixFor(types),
                         [=, this, &type] { writeInitializer(type, types); });
}

/// Allocates and, unless that fails, goes on to the initializer. If that fails, frees again.
void Lifetime::writeCreator(const Class &type, const ArgumentTypes &types, const Allocator &from) {
  const Register object = abi.helperCall().result();
  Thunk thunk(calls, abi.helperCall(), ArrayRef(types).drop_front());
  thunk.spillArguments();
  calls.call(out.named(from.allocate),
             {abi.registerCall(), CallArgument(type.size(), object.size())});
  thunk.prependObject(object);
  if (canFail(type))
    thunk.spillArguments();
  out.emit(Test, {object, object});
  const Callee initialize{out.named(initializer(type, types)), abi.registerCall()};
  if (thunk.canJumpTo(initialize)) {
    out.emit(Jne, initialize.operand);
    return thunk.leave();
  }
  Identifier *done = out.newLabel(helpers.uniqueName("created"));
  out.emit(Je, out.named(done));
  thunk.call(initialize);
  if (canFail(type)) {
    out.emit(Test, {object, object});
    out.emit(Jne, out.named(done));
    calls.call(out.named(from.free), {abi.registerCall(), thunk.object()});
    out.emit(Xor, {object, object});
  }
  out.placeLabel(done);
  thunk.leave();
}

void Lifetime::create(ArrayRef<WordArgument> arguments) {
  const Class &type = classes.named(arguments.front());
  const CallArguments passed = readConstructorArguments(type, arguments.drop_front());
  const ArgumentTypes types = reader.withObject(passed);
  Allocator from = allocators.current();
  if (type.isOverAligned())
    from = allocators.aligned(from, type.alignment);
  const Identifier *creator =
      helpers.routine(type.name + "@new@" + reader.suffixFor(types) + from.suffix,
                      [this, &type, types, from] { writeCreator(type, types, from); });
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
  const Value &memory = place.operand.value;
  // The frame pointer of 64-bit code is aligned to 16.
  const bool isAligned = calls.stack.wordSize == slotSize && type.alignment == xmmSlotSize &&
                         memory.number % xmmSlotSize == 0;
  if (type.isOverAligned() && !isAligned && place.isAddress && memory.isFrameRelative &&
      classes.find(memory.type))
    failWithNote(msg::placeTooSmall, "a LOCAL is not aligned to " + Twine(type.alignment),
                 "write NEWOBJECT, or align an address within a larger buffer", place.text());
  CallArguments passed = readConstructorArguments(type, arguments.drop_front(2));
  const Identifier *routine = initializer(type, reader.withObject(passed));
  passed.insert(passed.begin(), place);
  calls.call(out.named(routine), {abi.registerCall(), passed});
}

/// Runs the destructor, if there is an object and it has one, and else gives 0.
Identifier *Lifetime::finisher() {
  return helpers.routine("omasm@finish", [this] {
    const Register result = abi.helperCall().result();
    Identifier *nothing = out.newLabel("omasm@finish@nothing");
    Thunk thunk(calls, abi.registerCall(), reader.word());
    const Register object = thunk.objectIn(result);
    const Register code = thunk.temporary();
    out.emit(Test, {object, object});
    out.emit(Je, out.named(nothing));
    out.emit(Mov, {code, Operand::memory(object, 0, code.size())});
    out.emit(Test, {code, code});
    out.emit(Je, out.named(nothing));
    thunk.callInFrame({code, abi.helperCall()});
    thunk.leave();
    out.placeLabel(nothing);
    out.emit(Xor, {result, result});
    thunk.leave();
  });
}

/// Unless there is no object, runs its destructor and frees it. The destructor's result stays.
void Lifetime::writeDestroyer(const Allocator &from, const Identifier *finish) {
  Stack &stack = calls.stack;
  const Register result = abi.helperCall().result();
  Identifier *done = out.newLabel("omasm@destroy" + from.suffix + "@done");
  Thunk thunk(calls, abi.registerCall(), reader.word());
  const Register object = thunk.objectIn(result);
  const Register memory = thunk.temporary();
  stack.load(result, thunk.object());
  out.emit(Test, {object, object});
  out.emit(Je, out.named(done));
  stack.pushWord(object);
  Identifier *located = out.newLabel("omasm@destroy" + from.suffix + "@located");
  out.emit(Mov, {memory, Operand::memory(object, 0, stack.wordSize)});
  out.emit(Test, {memory, memory});
  out.emit(Je, out.named(located));
  out.emit(Cmp, {Operand::memory(memory, 0, sizeof alignedMark), alignedMark});
  out.emit(Jne, out.named(located));
  out.emit(Mov, {memory, Operand::memory(object, -int64_t{stack.wordSize}, stack.wordSize)});
  out.emit(Mov, {stack.wordAt(0), memory});
  out.placeLabel(located);
  thunk.call({out.named(finish), abi.registerCall()});
  stack.popWord(memory);
  stack.pushWord(result);
  calls.call(out.named(from.free), {abi.registerCall(), CallArgument(memory, stack.wordSize)});
  stack.popWord(result);
  out.placeLabel(done);
  thunk.leave();
}

void Lifetime::destroy(ArrayRef<WordArgument> arguments) {
  const CallArgument object = reader.readObject(arguments.front());
  const Class *declared = reader.declaredClassOf(object);
  if (declared && declared->kind == Class::Kind::Foreign)
    failWithNote(msg::wrongClass, object.text() + " points to the interface " + declared->name,
                 "DESTROY takes the pointer that NEWOBJECT gave", object.text());
  if (declared && object.isAddress && !arguments.front().tokens.back().is(']'))
    failWithNote(msg::wrongWordOperands, object.text() + " is an object, and no pointer to one",
                 "write FINIOBJECT, which frees nothing", object.text());
  const Allocator from = allocators.current();
  const Identifier *finish = finisher();
  const Identifier *destroyer = helpers.routine(
      "omasm@destroy" + from.suffix, [this, from, finish] { writeDestroyer(from, finish); });
  calls.call(out.named(destroyer), {abi.registerCall(), object});
}

void Lifetime::destroyInPlace(ArrayRef<WordArgument> arguments) {
  Symbol *variable = ClassVerifier::untouchedVariable(arguments.front());
  const CallArgument place = readPlace(arguments.front(), nullptr);
  if (variable && reader.declaredClassOf(place))
    helpers.later(ClassVerifier::expectInitialization(*variable));
  const Identifier *finish = finisher();
  calls.call(out.named(finish), {abi.registerCall(), place});
}

} // namespace omasm
