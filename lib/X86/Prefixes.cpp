#include "X86/Prefixes.h"

#include "X86/Messages.h"

#include "llvm/ADT/STLExtras.h"

namespace omasm::x86 {
namespace {

bool repeats(PrefixKind kind) {
  return kind == PrefixKind::Repeat || kind == PrefixKind::RepeatWhile;
}

bool suits(Mnemonic prefix, const Instruction &instruction) {
  const Mnemonic mnemonic = instruction.mnemonic;
  // MOVSD and CMPSD are also the names of SSE instructions.
  const bool isVector = llvm::any_of(
      instruction.usedOperands(), [](const Operand &operand) { return operand.base.isVector(); });
  const PrefixKind takes = isVector ? PrefixKind::None : entryOf(mnemonic).takes;
  const PrefixKind kind = entryOf(prefix).is;
  if (mnemonic == Mnemonic::Mov && llvm::is_contained(instruction.prefixes, Mnemonic::Xrelease))
    return prefix == Mnemonic::Xrelease || kind == PrefixKind::Lock;
  if (kind == PrefixKind::Hint)
    return takes == PrefixKind::Lock && mnemonic != Mnemonic::Cmpxchg16b;
  if (kind == PrefixKind::RexW)
    return mnemonic == Mnemonic::Call || mnemonic == Mnemonic::Jmp;
  return kind >= PrefixKind::Vex || kind == takes ||
         (instruction.masm51 && repeats(kind) && repeats(takes));
}

/// Only a write to memory can be locked or elided, but ml 6.14 lets LOCK pass on all but XCHG.
void checkDestination(const Prefixes &prefixes, const Instruction &instruction, Mode mode) {
  const auto isMemory = [&](unsigned index) {
    return instruction.operands[index].kind == Operand::Kind::Memory;
  };
  if (isMemory(0))
    return;
  if (instruction.mnemonic == Mnemonic::Xchg) {
    if (!isMemory(1) && !prefixes.hint)
      fail(msg::lockNeedsMemory);
  } else if (prefixes.hint || mode == Mode::Bits64) {
    fail(msg::wrongOperands);
  }
}

} // namespace

Prefixes prefixesOf(const Instruction &instruction, Mode mode) {
  Prefixes prefixes;
  for (const Mnemonic prefix : instruction.prefixes) {
    if (prefix == Mnemonic::None)
      continue;
    if (!suits(prefix, instruction))
      fail(msg::prefixNotAllowed);
    const MnemonicEntry &entry = entryOf(prefix);
    if (entry.is == PrefixKind::Lock)
      prefixes.locks = true;
    else if (entry.is == PrefixKind::RexW)
      prefixes.setsW = true;
    else if (entry.is == PrefixKind::Hint)
      prefixes.hint = entry.prefixByte;
    else if (entry.is < PrefixKind::Vex)
      prefixes.repeat = entry.prefixByte;
    else if (instruction.count != 0)
      prefixes.request = entry.is;
  }
  // Only a hint and LOCK go together.
  if (instruction.prefixes[1] != Mnemonic::None && !(prefixes.hint && prefixes.locks))
    fail(msg::syntaxError, spelling(instruction.prefixes[1]));
  if (prefixes.locks || prefixes.hint)
    checkDestination(prefixes, instruction, mode);
  if (prefixes.hint) { // which brings the LOCK that it needs, and no other
    prefixes.locks =
        instruction.mnemonic != Mnemonic::Xchg && instruction.mnemonic != Mnemonic::Mov;
    prefixes.request = PrefixKind::Hint;
  }
  if (instruction.mnemonic == Mnemonic::Ret && instruction.count != 0)
    prefixes.repeat = 0; // ml drops BND here
  return prefixes;
}

} // namespace omasm::x86
