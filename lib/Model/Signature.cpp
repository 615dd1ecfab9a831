#include "Model/Signature.h"

#include "Model/Type.h"

namespace omasm {

uint32_t Parameter::stackSize(unsigned wordSize) const {
  return type ? llvm::alignTo(type->size, wordSize) : 0;
}

uint32_t Signature::stackSize(unsigned wordSize) const {
  uint32_t size = 0;
  for (const Parameter &parameter : parameters)
    size += parameter.stackSize(wordSize);
  return size;
}

StringRef spelling(Language language) {
  static constexpr std::array names{"",        "C",     "SYSCALL", "STDCALL", "PASCAL",
                                    "FORTRAN", "BASIC", "MS_ABI",  "SYSV_ABI"};
  return names[llvm::to_underlying(language)];
}

} // namespace omasm
