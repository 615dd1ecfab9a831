#include "Model/CallingConvention.h"

namespace omasm {

ArgumentTypes argumentTypesOf(const Signature &signature) {
  ArgumentTypes types;
  for (const Parameter &parameter : signature.parameters.take_front(signature.fixedCount()))
    types.push_back(ArgumentType::of(*parameter.type));
  return types;
}

const Abi &abiOf(Target target) { return target.machine == Machine::X64 ? abiMl64() : abiX86(); }

} // namespace omasm
