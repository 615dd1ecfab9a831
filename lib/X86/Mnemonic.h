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
  Jne, Ja, Jae, Jb, Jbe, Jg, Jge, Jl, Jle, Js, Jns, Jo, Jno, Jp, Jnp, Xchg, Xrelease, Imul,        \
  Cmpxchg16b, Sbb, Not, Rep, Movsd, Movsq, Stosd, Stosq, Pushfd, Popfd, Int, Shl, Cli, Sti,        \
  Pushfq, Popfq, Pushf, Popf, Enter, Shr, Movsxd, Movd, Movq, Movss, Movaps, Movups, Vmovss,       \
  Vmovsd, Vmovups, Cvtss2sd, Fld, Fstp, Movq2dq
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
/// Whether the word means anything in that mode.
bool exists(Mnemonic mnemonic, Mode mode);
/// Whether no program may take the word for a name: ml64 reserves it or, in 32-bit code, ml 6.14.
bool isReserved(Mnemonic mnemonic, Mode mode);

} // namespace omasm::x86
