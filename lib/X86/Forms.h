// The table of instruction forms. tools/formgen makes it at build time by questioning LLVM MC, so
// that the assembler needs neither MC's text matcher nor any work at start-up.
#pragma once

#include "X86/Mnemonic.h"

#include <array>
#include <compare>

namespace omasm::x86 {

constexpr unsigned maxOperands = 5;

enum class Role : uint8_t {
  None,
  Register,      // any of class `kind`
  FixedRegister, // number `detail` of class `kind`
  Memory,        // with a vector index if `kind` is set; broadcast `detail` times if that is
  Absolute,      // memory addressed without registers
  FarPointer,    // memory that holds a selector and an offset
  Source,        // of a string instruction: only its size, segment and address size count
  Destination,   // likewise, and it lies in ES
  Immediate,     // for an operation of `detail` bytes, if that is set; sign-extended to it
  Nibble,        // an immediate of four bits
  Constant,      // the number `detail`, which the opcode implies
  Target,        // of a direct branch
};

/// What a form accepts as one operand.
struct Pattern {
  Role role = Role::None;
  RegisterClass kind = RegisterClass::None;
  uint8_t size = 0; // of memory (0 for any) or of the field that holds a number
  uint8_t detail = 0;
  uint8_t otherSizes = 0; // that the memory may be written with: the sum of some powers of two
  bool isSigned = false;  // an immediate that takes no number beyond the range of its signed field
  bool refusesWide = false; // memory of any size but that of a YMMWORD or a ZMMWORD

  auto operator<=>(const Pattern &) const = default;

  constexpr bool isRegister() const {
    return role == Role::Register || role == Role::FixedRegister;
  }
  constexpr bool isMemory() const { return role >= Role::Memory && role <= Role::Destination; }
};

/// Where an operand of the MCInst comes from. The values below End number the source's operands.
enum class Slot : uint8_t {
  End = maxOperands,
  Mask,
  Rounding,
  Constant,
  Source,
  Destination,
  St1,
  RipRelative
};

/// Vex2 is VEX that has the two-byte prefix, if its registers allow.
enum class Scheme : uint8_t { Legacy, Vex2, Vex, Xop, Evex };
enum class Masking : uint8_t { None, Merging, Zeroing };
enum class Control : uint8_t { None, Exceptions, Rounding }; // {sae}, or {rn-sae} and its kin

/// A set of modes is the sum of their bits.
constexpr uint8_t bit(Mode mode) { return 1 << static_cast<unsigned>(mode); }

/// The operands of a form, which many forms share.
struct Signature {
  uint8_t count = 0;
  Scheme scheme = Scheme::Legacy;
  Masking masking = Masking::None;
  Control control = Control::None;
  std::array<Pattern, maxOperands> operands{};
  std::array<Slot, 8> slots{};

  auto operator<=>(const Signature &) const = default;
};

/// One way to encode a mnemonic.
struct Form {
  uint16_t opcode = 0; // MC's
  uint16_t signature = 0;
  uint8_t modes = 0;
  uint8_t constant = 0; // for Slot::Constant: a condition or a predicate
  uint8_t needsSizeIn =
      0; // the modes in which it takes no memory without a size, or BCST without a count
  bool waits = false;     // WAIT comes first
  bool isOnWords = false; // so a 66 prefix gives the operands' size, and is no part of the opcode
  bool setsW = false;     // in REX or VEX, which MC leaves clear because it makes no difference
  uint8_t prefix = 0;     // a size prefix that MC's opcode lacks
  uint8_t secondByte = 0; // if set, turns MC's opcode into an obsolete neighbour that MC lacks
};

/// The directive that a mnemonic needs, other than in 64-bit code.
enum class Requirement : uint8_t {
  Xmm,
  Any,
  I186,
  I286,
  I386,
  Privileged,
  I486,
  I586,
  I686,
  I686Privileged,
  F287,
  F387,
  Mmx,
  K3d
};

/// The prefixes, in the groups that go with the same instructions. Hint is XACQUIRE or XRELEASE.
enum class PrefixKind : uint8_t {
  None,
  Lock,
  Repeat,
  RepeatWhile,
  Hint,
  Bnd,
  RexW,
  Vex,
  Vex2,
  Vex3,
  Evex
};

/// What ml has an error of its own for, about the size of the first operand.
enum class SizeCheck : uint8_t { Usual, None, Missing, MissingOrWrong };

struct MnemonicEntry {
  uint16_t name; // offset in Tables::names
  uint8_t length;
  uint8_t modes;
  uint16_t firstForm; // the forms lie together, the preferred first
  uint8_t formCount;
  uint8_t reservedIn; // a set of modes
  Requirement requirement;
  bool branch;
  SizeCheck sizeCheck;
  PrefixKind is;
  uint8_t prefixByte; // if it is one
  PrefixKind takes;   // Lock, Repeat, RepeatWhile or Bnd
};

constexpr unsigned registerClassCount = static_cast<unsigned>(RegisterClass::Tile) + 1;
constexpr unsigned registersInClass = 32;
constexpr unsigned bucketCount = 8192;

/// Where the search for a name starts in Tables::buckets.
constexpr unsigned bucketOf(StringRef name) {
  uint32_t hash = 0;
  for (char c : std::string_view(name))
    hash = hash * 31 + static_cast<uint8_t>(c);
  return (hash * 0x9E3779B1U >> 16) % bucketCount;
}

// Arrays rather than pointers, so that loading the program relocates none of this.
namespace tables {
extern const char names[];
extern const uint16_t buckets[bucketCount]; // mnemonics, by open addressing
extern const MnemonicEntry mnemonics[];
extern const Form forms[];
extern const Signature signatures[];
extern const uint16_t registers[registerClassCount * registersInClass]; // MC's numbers, or 0

/// Numbers that MC does not publish in its headers.
extern const struct Constants {
  unsigned mnemonicCount, opcodeCount, registerCount;
  unsigned rip;
  unsigned vex3Flag, disp8Flag, disp32Flag; // of an MCInst
  std::array<unsigned, 3> modeFeatures;     // by Mode
} constants;
} // namespace tables

inline const MnemonicEntry &entryOf(Mnemonic mnemonic) {
  return tables::mnemonics[static_cast<unsigned>(mnemonic)];
}

inline ArrayRef<Form> formsOf(Mnemonic mnemonic) {
  const MnemonicEntry &entry = entryOf(mnemonic);
  return {&tables::forms[entry.firstForm], entry.formCount};
}

inline const Signature &signatureOf(const Form &form) { return tables::signatures[form.signature]; }

} // namespace omasm::x86
