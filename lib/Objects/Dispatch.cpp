#include "Objects/Dispatch.h"

namespace omasm {

const CallingConvention &Dispatch::conventionOf(const Method &method) const {
  return method.isThisCall ? abi.thisCall() : abi.conventionOf(method.signature().language);
}

int32_t Dispatch::adjustmentFor(const Class &type, const Method &method) {
  if (method.kind != Method::Kind::Foreign || type.kind == Class::Kind::Foreign)
    return 0;
  const Class::Implemented *implemented = type.findInterface(*method.owner);
  assert(implemented && "a class reaches a foreign method only through an interface");
  return implemented->offset;
}

Callee Dispatch::lookUp(const Class &type, const Method &method, Register object) {
  Register table = object;
  if (method.kind != Method::Kind::Slot) {
    const int32_t offset = method.kind == Method::Kind::Virtual ? type.tableOffset : 0;
    // System V tells a variadic callee of its arguments in AL.
    table = stack.scratch[stack.wordSize == 8 && method.signature().isVariadic() ? 1 : 0];
    out.emit(Mnemonic::Mov, {table, Operand::memory(object, offset, stack.wordSize)});
  }
  declarer.remark(type.name + "." + method.name.written);
  return {Operand::memory(table, method.offset, stack.wordSize), conventionOf(method),
          method.signature().isVariadic()};
}

Operand Dispatch::operandOf(const Implementation &code) {
  const Operand named = out.named(code.name);
  return code.templateOffset ? named.plus(*code.templateOffset).sized(stack.wordSize) : named;
}

Callee Dispatch::calleeOf(const Implementation &code) {
  return {operandOf(code), abi.conventionOf(code.signature->language),
          code.signature->isVariadic()};
}

} // namespace omasm
