#include "Objects/ObjectCore.h"

namespace omasm {

Operand ObjectCore::readObject(const Argument &argument) {
  Operand object = stack.read(argument);
  object.isAddress |= object.value.isMemory() && classes.find(object.value.type);
  Stack::checkSize(object, 4);
  return object;
}

void ObjectCore::checkConstructorArguments(const Class &type, const ArgumentSizes &sizes) {
  if (Code constructor = implementations.constructor(type))
    checkArguments(constructor.operand, *constructor.signature, sizes);
  else if (!sizes.empty())
    failWithNote(msg::argumentCount, type.name + " has no constructor, and takes 0",
                 out.text("a constructor is a PROC or PROTO named ", type.name, "_Init"));
}

} // namespace omasm
