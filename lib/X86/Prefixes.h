// The prefixes that the source writes before a mnemonic, checked and put as ml puts them.
#pragma once

#include "X86/Forms.h"
#include "X86/Instruction.h"

namespace omasm::x86 {

struct Prefixes {
  uint8_t repeat = 0; // the byte of REP and its kin, or of BND
  uint8_t hint = 0;   // that of XACQUIRE or XRELEASE
  bool locks = false;
  bool setsW = false;
  /// What bears on the choice of a form: a kind of VEX or EVEX, or else a hint.
  PrefixKind request = PrefixKind::None;
};

/// Throws Error if they do not suit the instruction.
Prefixes prefixesOf(const Instruction &instruction, Mode mode);

} // namespace omasm::x86
