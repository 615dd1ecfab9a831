#include "Objects/SetClass.h"

namespace omasm {

/// `class [INHERITS [INTERFACE] base]`
const Class *SetClass::readBase(const Class &type, const Argument &heading) const {
  Cursor tokens(heading.tokens.data() + 1);
  if (heading.tokens.size() == 1)
    return nullptr;
  if (!tokens.acceptWord("inherits"))
    tokens.reject();
  const Class &base = classes.takeBase(tokens);
  if (tokens.position() != heading.tokens.end())
    tokens.reject();
  if (&base != type.base)
    failWithNote(msg::wrongBase, base.name,
                 type.base ? out.text("the base of ", type.name, " is ", type.base->name)
                           : out.text(type.name, " has no base: its first member would be ",
                                      base.name, " <>"));
  return &base;
}

void SetClass::write(const Class &type, const Class *base, uint32_t argumentBytes) {
  if (base && base->kind == Class::Kind::Class) {
    if (!base->callsSetClass) { // so its constructor expects an object that has been filled
      out("mov eax, DWORD PTR [esp+4]");
      model.templates.fill(type);
    }
    if (Code constructor = implementations.constructor(*base))
      model.templates.construct(base->callsSetClass ? *base : type, constructor, 4, 8,
                                argumentBytes);
  }
  out("push eax");
  out("mov eax, DWORD PTR [esp+8]");
  model.templates.fillOwnPart(type);
  out("pop eax");
  out("ret ", argumentBytes + 4);
}

void SetClass::run(ArrayRef<Argument> arguments) {
  Class &type = classes.named(arguments.front().tokens.front());
  model.latestSet = &type;
  const Class *base = readBase(type, arguments.front());
  type.expectInstantiable();
  if (arguments.size() > 1 && (!base || base->kind != Class::Kind::Class))
    fail(msg::argumentCount, "only INHERITS of a class takes arguments, for its constructor");
  Operand self = stack.self();
  Operands operands = stack.read(arguments.drop_front());
  type.callsSetClass = true;
  type.hasWholeTemplate |= !base && type.base;
  if (const Identifier *procedure = model.owners.current())
    model.owners.claim(procedure, type);
  if (base)
    out.later(
        [this, base, sizes = sizesOf(operands)] { model.checkConstructorArguments(*base, sizes); });

  uint32_t bytes = stack.pushAll(operands, self.registers);
  stack.push(self, 4, reg::scratch);
  stack.call(out.routine(out.name(type.name, base ? "@inherit@" : "@set@", bytes),
                         [=, this, &type] { write(type, base, bytes); }),
             bytes + 4);
  if (const Identifier *size = out.name(type.name, "_initsize"); out.isFirstUse(size))
    out(size, " EQU ", type.size() - type.baseSize());
}

} // namespace omasm
