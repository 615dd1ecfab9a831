// The machine that code is assembled for, and its registers.
#pragma once

#include <cstdint>

namespace omasm {

enum class Machine : uint8_t { X86, X64 };

constexpr unsigned pointerSize(Machine machine) { return machine == Machine::X64 ? 8 : 4; }

/// The width of a segment, which is the mode in which the processor runs its code.
enum class Mode : uint8_t { Bits32, Bits64, Bits16 };

constexpr unsigned addressSize(Mode mode) {
  return mode == Mode::Bits64 ? 8 : mode == Mode::Bits32 ? 4 : 2;
}
/// That of a flat program.
constexpr Mode nativeMode(Machine machine) {
  return machine == Machine::X64 ? Mode::Bits64 : Mode::Bits32;
}

enum class RegisterClass : uint8_t {
  None,
  Byte,     // al cl dl bl spl bpl sil dil r8b...
  HighByte, // ah ch dh bh, numbered 0 to 3 like the registers that hold them
  Word,
  Dword,
  Qword,
  Segment, // es cs ss ds fs gs
  Control,
  Debug,
  Test,
  Float,
  Mmx,
  Xmm,
  Ymm,
  Zmm,
  Mask,
  Tile,
};

/// A register, by its class and its number in the processor's encoding.
struct Register {
  RegisterClass kind = RegisterClass::None;
  uint8_t number = 0;

  constexpr explicit operator bool() const { return kind != RegisterClass::None; }
  constexpr bool operator==(const Register &) const = default;

  constexpr bool isGeneral() const {
    return kind >= RegisterClass::Byte && kind <= RegisterClass::Qword;
  }
  constexpr bool isVector() const {
    return kind >= RegisterClass::Xmm && kind <= RegisterClass::Zmm;
  }
  constexpr unsigned size() const {
    constexpr uint8_t sizes[] = {0, 1, 1, 2, 4, 8, 2, 4, 4, 4, 10, 8, 16, 32, 64, 8, 0};
    return sizes[static_cast<unsigned>(kind)];
  }
};

namespace reg {
enum General : uint8_t { A, C, D, B, SP, BP, SI, DI };

constexpr Register general(uint8_t number, unsigned size) {
  using enum RegisterClass;
  return {size == 1 ? Byte : size == 2 ? Word : size == 4 ? Dword : Qword, number};
}

/// Whether an address with this base lies in SS, unless an override says otherwise.
constexpr bool addressesStack(Register base) { return base.number == SP || base.number == BP; }

inline constexpr Register es{RegisterClass::Segment, 0};
inline constexpr Register cs{RegisterClass::Segment, 1};
inline constexpr Register ss{RegisterClass::Segment, 2};
inline constexpr Register ds{RegisterClass::Segment, 3};
} // namespace reg

/// Which prefix OPTION AVXENCODING prefers, for an instruction that has a choice.
enum class AvxEncoding : uint8_t { First, Vex, Vex3, Evex, NoEvex };

/// What the processor directives have enabled.
struct Processor {
  uint8_t level = 7;       // 0 for .8086 to 6 for .686; 7 before any directive, which allows all
  uint8_t coprocessor = 3; // 0 for .NO87, 1 for .8087, 2 for .287, 3 for .387
  bool privileged = true;
  bool mmx = true;
  bool k3d = true;
  bool xmm = true;
  AvxEncoding avxEncoding = AvxEncoding::First;

  /// Whether it has 32-bit registers, and near conditional jumps.
  constexpr bool has32Bits() const { return level >= 3; }
  constexpr bool operator==(const Processor &) const = default;
};

} // namespace omasm
