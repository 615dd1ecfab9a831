// What the assembler's table of names, and its statements, need to know of a mnemonic.
#pragma once

#include "Basic/Keyword.h"
#include "X86/Mnemonic.h"

namespace omasm::x86 {

/// An Identifiers::Classifier.
inline void classifyMnemonic(StringRef lowerCaseName, Machine machine, Reserved &result) {
  const Mnemonic mnemonic = findMnemonic(lowerCaseName);
  if (mnemonic == Mnemonic::None || !exists(mnemonic, nativeMode(machine)))
    return;
  if (!result)
    result.isContextual = !isReserved(mnemonic, nativeMode(machine));
  result.mnemonic = static_cast<uint16_t>(mnemonic);
}

/// Any kind of RET or IRET.
constexpr bool isReturn(Mnemonic mnemonic) {
  return mnemonic >= Mnemonic::Ret && mnemonic <= Mnemonic::Iretq;
}

} // namespace omasm::x86
