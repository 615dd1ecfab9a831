// An instruction as the source wrote it, with its operands evaluated.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Machine.h"
#include "X86/Mnemonic.h"

#include <array>

namespace omasm::x86 {

enum class Rounding : uint8_t { None, Nearest, Down, Up, Zero, Suppress };

/// Where the code that a pointer in memory or a register leads to lies.
enum class Distance : uint8_t { Unknown, Near, Far };

struct Operand {
  enum class Kind : uint8_t { Register, Immediate, Memory };

  Kind kind = Kind::Immediate;
  /// The linker supplies `value`, so it needs a field of full width. In 64-bit code, such an
  /// address without registers is relative to RIP.
  bool relocated = false;
  bool isAbsolute = false; // unless it is this: an EXTERN ABS, which lies in no section
  /// A number or displacement that ml does not write as a sign-extended byte, though it fits one.
  bool fullWidth = false;
  bool huge = false;      // an immediate that was written as 2^63 or more, so `value` is negative
  bool broadcast = false; // BCST: `size` is that of one element
  uint8_t elements = 0;   // of a broadcast, where {1toN} gives their number

  uint8_t offsetSize = 0; // of the label in an address, if that is not of the mode's own width
  Distance distance = Distance::Unknown;
  Register base; // or the register itself
  Register index;
  uint8_t scale = 1;
  bool isScaled = false; // in the source, if only by 1
  Register segment;      // an override, which the encoder drops if it is the address's default
  uint32_t size = 0;     // of memory or of an immediate, in bytes; 0 if the source gives none
  int64_t value = 0;     // the immediate or the displacement
};

struct Instruction {
  Mnemonic mnemonic{};
  Mnemonic prefixes[2]{}; // LOCK, REP, VEX and their kin
  uint8_t count = 0;
  Register mask; // K0 asks for EVEX, and masks nothing
  bool zeroing = false;
  bool masm51 = false; // OPTION M510, which is laxer about sizes and repeat prefixes
  Rounding rounding = Rounding::None;
  std::array<Operand, 5> operands;

  ArrayRef<Operand> usedOperands() const { return {operands.data(), count}; }
  bool hasPrefix() const { return prefixes[0] != Mnemonic::None || prefixes[1] != Mnemonic::None; }
};

/// An instruction's bytes. The fields of relocated operands hold zeros.
struct Encoding {
  struct Field {
    uint8_t operand; // index in Instruction::operands
    uint8_t offset;
    uint8_t size;
    bool ripRelative;
  };

  std::array<uint8_t, 16> bytes;
  uint8_t size = 0;
  uint8_t immediateSize = 0; // of those at its end, together
  uint8_t fieldCount = 0;
  std::array<Field, 2> fields;
};

enum class PrefixRole : uint8_t { OperandSize, AddressSize, Segment, Other };

/// Where the parts of an encoding lie that a listing marks.
struct EncodingLayout {
  uint8_t prefixOffset = 0;
  SmallVector<PrefixRole, 4> prefixes;
  uint8_t displacementOffset = 0;
  uint8_t displacementSize = 0; // 0 unless it is longer than a byte
};

/// The bytes before the displacement of a direct jump or call; empty for a form that it lacks.
struct BranchForms {
  ArrayRef<uint8_t> shortOpcode; // before one byte
  ArrayRef<uint8_t> nearOpcode;  // before `nearSize`
  uint8_t nearSize = 4;
  Mnemonic mnemonic{};
  bool hasAddressSizePrefix = false; // which chooses the register that it counts in
};

} // namespace omasm::x86
