#include "Objects/Allocators.h"

#include "Objects/Messages.h"

namespace omasm {

/// Wraps a function of one argument, which may be stdcall or cdecl.
Identifier *Allocators::adapt(const WordArgument &argument, StringRef name) {
  const CallArgument function = reader.read(argument);
  const Value &value = function.operand.value;
  const Signature *signature = argument.name() ? signatureOfProcedure(argument.name()) : nullptr;
  if (!function.registers.empty() || value.hasRegisters() || (value.isNumber() && !value.isUnknown))
    failAt(function.text(), msg::wrongWordOperands,
           "an allocator is a procedure or a global pointer");
  if (signature && signature->parameters.size() > 1)
    failAt(function.text(), msg::argumentCount, "an allocator's function takes 1");
  return helpers.routine(name + Twine(choices), [this, target = out.keep(function.operand)] {
    Thunk thunk(calls, abi.registerCall(), reader.word());
    thunk.callInFrame({target, abi.helperCall()});
    thunk.leave();
  });
}

void Allocators::choose(ArrayRef<WordArgument> arguments) {
  if (arguments.size() == 1)
    fail(msg::wrongWordOperands, "write SET_ALLOCATOR allocate, free");
  ++choices;
  chosen.reset();
  if (!arguments.empty())
    chosen = {adapt(arguments[0], "omasm@allocate"), adapt(arguments[1], "omasm@free"),
              "@" + std::to_string(choices)};
}

Allocator Allocators::current() {
  if (chosen)
    return *chosen;
  return {runtime.routine(bundledHeap, "omasm@allocate"),
          runtime.routine(bundledHeap, "omasm@free"), ""};
}

} // namespace omasm
