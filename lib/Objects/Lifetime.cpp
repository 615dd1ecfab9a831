#include "Objects/Lifetime.h"

namespace omasm {

void Lifetime::checkConcrete(const Class &type) {
  StringRef name = type.name;
  for (const Class *declarer : type.lineage()) {
    for (const Method &method : declarer->methods) {
      bool mayLackCode = method.isAbstract || (method.isClassic() && !declarer->templateSize);
      if (method.isDestructor() || !mayLackCode || implementations.initial(type, method))
        continue;
      // A constructor may fill a slot, and a classic one is trusted to.
      if (method.kind == Method::Kind::Slot && llvm::any_of(type.lineage(), [&](const Class *at) {
            return at->constructorOverrides.contains(&method) ||
                   implementations.hasForeignConstructor(*at) ||
                   (at->callsSetClass && method.isClassic());
          }))
        continue;
      failWithNote(method.isAbstract ? msg::abstractClass : msg::missingCode,
                   name + (method.isAbstract ? " lacks " : ".") + method.name.written,
                   method.isAbstract
                       ? out.text("write OVERRIDE ", method.name.written, " in a derived class")
                       : out.text("write the PROC ", declarer->name, "_", method.name.written,
                                  ", or a BEGIN_INIT"));
    }
  }
  const Method &first = *type.destructor;
  if (!first.name.written.equals_insensitive("destructor") && !first.owner->templateSize &&
      first.owner->kind == Class::Kind::Class &&
      !implementations.hasForeignConstructor(*first.owner))
    failWithNote(msg::destructorSlot, first.owner->name,
                 out.text("write CMETHOD destructor before CMETHOD ", first.name.written));
}

uint32_t Lifetime::pushConstructorArguments(const Class &type, ArrayRef<Argument> arguments,
                                            RegisterSet live) {
  type.expectInstantiable();
  Operands operands = stack.read(arguments);
  out.later([this, &type, sizes = sizesOf(operands)] {
    checkConcrete(type);
    model.checkConstructorArguments(type, sizes);
  });
  return stack.pushAll(operands, live);
}

/// A routine that makes an object of the memory at EAX, and leaves it there.
StringRef Lifetime::initializer(const Class &type, uint32_t argumentBytes) {
  return out.routine(out.name(type.name, "@init@", argumentBytes), [=, this, &type] {
    Code constructor = implementations.constructor(type);
    if (constructor.owner != &type || !type.callsSetClass)
      model.templates.fill(type);
    if (constructor) {
      out("push eax");
      model.templates.construct(type, constructor, 0, 8, argumentBytes);
      out("pop eax");
    }
    out("ret ", argumentBytes);
  });
}

void Lifetime::create(ArrayRef<Argument> arguments) {
  const Class &type = classes.named(arguments.front());
  uint32_t bytes = pushConstructorArguments(type, arguments.drop_front(), 0);
  Allocator from = allocators.current();
  auto write = [this, &type, bytes, allocate = from.allocate] {
    out("mov eax, ", type.size());
    out("call ", allocate);
    out("test eax, eax");
    out("jnz ", initializer(type, bytes));
    out("ret ", bytes);
  };
  stack.call(out.routine(out.name(type.name, "@new@", bytes, from.suffix), write), bytes);
}

/// Memory is the place itself. Anything else is its address.
Operand Lifetime::readPlace(const Argument &argument, const Class *type) {
  Operand place = stack.read(argument);
  const Value &value = place.value;
  if (argument.depth && !argument.wasRegister)
    fail(msg::formOutOfOrder, "put the place's address in ebx, esi or edi first");
  if (argument.wasRegister || place.isAddress)
    return place;
  place.isAddress =
      value.isMemory() || (value.isUnknown && !argument.tokens.front().is(Keyword::Offset));
  bool isVariable = value.isMemory() && value.type && argument.tokens.back().isFreeName() &&
                    (value.typing == Value::Typing::Label || value.typing == Value::Typing::Field);
  // An array may go on over more lines, which its size does not count.
  if (isVariable && (value.extent.count == 1 || !value.label)) {
    uint64_t room = uint64_t{value.size()} * value.extent.count;
    if (type ? room < type->type->size : room <= 4 && !value.type->isAggregate())
      failWithNote(msg::placeTooSmall, place.text + " has " + Twine(room) + " bytes",
                   room == 4 ? "if it points to the place, load it into a register"
                   : type    ? out.text(type->name, " needs ", type->size())
                             : "",
                   place.text);
  }
  Stack::checkSize(place, 4);
  return place;
}

void Lifetime::createInPlace(ArrayRef<Argument> arguments) {
  const Class &type = classes.named(arguments[1]);
  Operand place = readPlace(arguments[0], &type);
  uint32_t bytes = pushConstructorArguments(type, arguments.drop_front(2), place.registers);
  stack.load(reg::eax, place);
  stack.call(initializer(type, bytes), bytes);
}

void Lifetime::destroy(ArrayRef<Argument> arguments) {
  stack.load(reg::eax, stack.read(arguments.front()));
  Allocator from = allocators.current();
  out.require(bundledFinish);
  const Identifier *name = out.name("omasm@destroy", from.suffix);
  out("call ", out.routine(name, [this, name, free = from.free] {
    out("test eax, eax");
    out("jz ", name, "@done");
    out("push eax");
    out("call omasm@finish");
    out("pop ecx");
    out("push eax");
    out("mov eax, ecx");
    out("call ", free);
    out("pop eax");
    out(name, "@done:");
    out("ret");
  }));
}

void Lifetime::destroyInPlace(ArrayRef<Argument> arguments) {
  stack.load(reg::eax, readPlace(arguments.front(), nullptr));
  out.require(bundledFinish);
  out("call omasm@finish");
}

} // namespace omasm
