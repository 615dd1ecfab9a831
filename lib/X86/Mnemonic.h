// The words that name instructions and their prefixes. The table behind them is made at build time,
// so nothing here needs setting up.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Machine.h"

// The mnemonics that code refers to. Each is spelt as its enumerator, in lower case.
// clang-format off
#define OMASM_NAMED_MNEMONICS                                                                      \
  Add, Sub, And, Or, Xor, Cmp, Test, Mov, Movzx, Movsx, Lea, Push, Pushw, Pushd, Pop, Call, Jmp,   \
  Ret, Retn, Retf, Iret, Iretd, Iretq, Leave, Cbw, Cwde, Cwd, Cdq, Nop, Loop, Loope, Loopne, Je,   \
  Jne, Ja, Jae, Jb, Jbe, Jg, Jge, Jl, Jle, Js, Jns, Jo, Jno, Jp, Jnp
// clang-format on

namespace omasm::x86 {

/// Most values have no enumerator.
enum class Mnemonic : uint16_t { None, OMASM_NAMED_MNEMONICS };

/// None if there is no such mnemonic.
Mnemonic findMnemonic(StringRef lowerCaseName);
StringRef spelling(Mnemonic mnemonic);
/// The mnemonics are 1 to mnemonicCount() - 1.
unsigned mnemonicCount();

/// LOCK, REP, VEX and their kin.
bool isPrefix(Mnemonic mnemonic);
/// Whether it has a form with a relative target.
bool isBranch(Mnemonic mnemonic);
/// Whether ml 6.14 reserves the word. A program may take a newer one for a name.
bool isClassic(Mnemonic mnemonic);
/// Whether ml, or ml64, knows the word at all.
bool existsOn(Mnemonic mnemonic, Machine machine);

} // namespace omasm::x86
