#include "Objects/Allocators.h"

namespace omasm {

/// Wraps a function of one argument, which may be stdcall or cdecl.
StringRef Allocators::adapt(const Argument &function, StringRef name) {
  Operand operand = stack.read(function);
  const Signature *signature = function.name() ? signatureOfProcedure(function.name()) : nullptr;
  if (operand.registers || operand.value.hasRegisters() ||
      (operand.value.isNumber() && !operand.value.isUnknown))
    failAt(operand.text, msg::wrongWordOperands, "an allocator is a procedure or a global pointer");
  if (signature && signature->parameters.size() > 1)
    failAt(operand.text, msg::argumentCount, "an allocator's function takes 1");
  return out.routine(out.name(name, choices), [this, target = operand.text.str()] {
    out("push ebp");
    out("mov ebp, esp");
    out("push eax");
    out("call ", target);
    out("leave");
    out("ret");
  });
}

void Allocators::choose(ArrayRef<Argument> arguments) {
  if (arguments.size() == 1)
    fail(msg::wrongWordOperands, "write SET_ALLOCATOR allocate, free");
  ++choices;
  chosen.reset();
  if (!arguments.empty())
    chosen = {adapt(arguments[0], "omasm@allocate").str(), adapt(arguments[1], "omasm@free").str(),
              "@" + std::to_string(choices)};
}

Allocator Allocators::current() {
  if (chosen)
    return *chosen;
  out.require(bundledHeap);
  return {"omasm@allocate", "omasm@free", ""};
}

} // namespace omasm
