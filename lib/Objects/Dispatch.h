// Turns a method, or the code that resolution has found for it, into something to call.
#pragma once

#include "Lower/Thunk.h"
#include "Objects/MethodResolver.h"

namespace omasm {

class Dispatch {
public:
  Dispatch(const Abi &abi, Declarer &declarer, Generator &out, Stack &stack)
      : abi(abi), declarer(declarer), out(out), stack(stack) {}

  const CallingConvention &conventionOf(const Method &method) const;
  /// What must be added to an object of `type`, to make the pointer that the method expects.
  static int32_t adjustmentFor(const Class &type, const Method &method);
  /// Emits the lookup of a method in the object that a register points to, adjusted as it is for
  /// the call. It may change the result register, and no other.
  Callee lookUp(const Class &type, const Method &method, Register object);

  /// The address itself, or the place in a template that holds it.
  Operand operandOf(const Implementation &code);
  Callee calleeOf(const Implementation &code);

private:
  const Abi &abi;
  Declarer &declarer;
  Generator &out;
  Stack &stack;
};

} // namespace omasm
