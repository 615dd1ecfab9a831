#include "Objects/Adapters.h"

#include "Lower/Invoke.h"

#include <numeric>

namespace omasm {

ArgumentSizes sizesOf(ArrayRef<Operand> operands) {
  ArgumentSizes sizes;
  for (const Operand &operand : operands)
    sizes.push_back(std::max(operand.stackSize(), 4U));
  return sizes;
}

uint32_t totalOf(const ArgumentSizes &sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), 0U);
}

static void checkTakesObject(const Twine &method, const Signature &signature) {
  if (signature.parameters.empty() || !signature.parameters.front().type)
    failWithNote(msg::signatureMismatch, method, "a method's first parameter is lpTHIS");
}

uint32_t argumentBytesOf(const Twine &method, const Signature &signature) {
  checkTakesObject(method, signature);
  return signature.stackSize(4) - signature.parameters.front().stackSize(4);
}

void checkArgumentCount(const Twine &method, const Signature &signature, size_t count) {
  checkTakesObject(method, signature);
  if (!signature.takes(count + 1))
    fail(msg::argumentCount, method + " takes " + (signature.isVariadic() ? "at least " : "") +
                                 Twine(signature.fixedCount() - 1) + ", not " + Twine(count));
}

void checkArguments(const Twine &method, const Signature &signature, const ArgumentSizes &sizes) {
  checkArgumentCount(method, signature, sizes.size());
  for (auto [index, parameter] : llvm::enumerate(signature.parameters.drop_front()))
    if (parameter.type && parameter.stackSize(4) != sizes[index])
      fail(msg::operandSize, "argument " + Twine(index + 1) + " of " + method + " takes " +
                                 Twine(sizes[index]) + " bytes, not " +
                                 Twine(parameter.type->size));
}

Pointer Adapters::locate(const Class &type, const Method &method, Register object) {
  if (method.kind != Method::Kind::Slot) {
    out.load(reg::eax, {object, method.kind == Method::Kind::Virtual ? type.tableOffset : 0});
    object = reg::eax;
  }
  out.remark(type.name, ".", method.name.written);
  return {object, method.offset};
}

void Adapters::forward(const Code &code, int32_t objectAt, int32_t argumentsAt,
                       uint32_t argumentBytes) {
  int64_t pushed = 0;
  auto copy = [&](int64_t from, int64_t size) {
    for (int64_t left = size; left > 0; left -= 4)
      out("push DWORD PTR [esp", Plus{from + size - 4 + pushed}, "]");
    pushed += size;
  };
  if (code.signature->pushesLeftToRight() && !code.signature->parameters.empty()) {
    copy(objectAt, 4);
    int64_t from = argumentsAt;
    for (const Parameter &parameter : code.signature->parameters.drop_front()) {
      copy(from, parameter.stackSize(4));
      from += parameter.stackSize(4);
    }
  } else {
    copy(argumentsAt, argumentBytes);
    copy(objectAt, 4);
  }
  out("call ", code.operand);
  if (code.signature->callerCleansUp())
    out("add esp, ", pushed);
}

void Adapters::passOn(const Code &code, uint32_t argumentBytes, bool callerRemoves) {
  if (code.signature->callerCleansUp() == callerRemoves && !code.signature->pushesLeftToRight())
    return out("jmp ", code.operand);
  forward(code, 4, 8, argumentBytes);
  out("ret ", callerRemoves ? 0 : argumentBytes + 4);
}

} // namespace omasm
