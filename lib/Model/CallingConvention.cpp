#include "Model/CallingConvention.h"

#include "Model/Abi64.h"

namespace omasm {

ArgumentTypes argumentTypesOf(const Signature &signature) {
  ArgumentTypes types;
  for (const Parameter &parameter : signature.parameters.take_front(signature.fixedCount()))
    types.push_back(ArgumentType::of(*parameter.type));
  return types;
}

const Abi &abiOf(Target target) {
  if (target.machine == Machine::X86)
    return abiX86();
  static const Abi64 windows(windowsConvention());
  static const Abi64 systemV(systemVConvention());
  return target.isElf() ? systemV : windows;
}

} // namespace omasm
