// All that the choice of a form depends on. A program has few shapes, however many instructions it
// has, so the encoder chooses once for each.
#pragma once

#include "X86/Forms.h"
#include "X86/Instruction.h"

#include <type_traits>

namespace omasm::x86 {

struct OperandShape {
  enum Category : uint8_t { Register, Number, Relocation, Memory };

  /// Of a Number: the fields that hold it.
  enum Fit : uint8_t {
    Byte = 1,
    Count = 2, // a byte that is no operand of arithmetic, and goes no lower than -128
    Word = 4,
    SignedWord = 8,
    Dword = 16,
    SignedDword = 32,
    ExtendsToWord = 64,   // a sign-extended byte does, for an operation on words
    ExtendsToDword = 128, // or on anything wider
    Extends = ExtendsToWord | ExtendsToDword,
  };
  /// Of the others.
  enum Trait : uint8_t {
    NeedsEvex = 1, // for a register from 16 up
    Broadcast = 2,
    Direct = 4,  // it has no registers
    Distant = 8, // and no displacement can reach it
    Near = 16,
    Far = 32,
  };

  /// The stand-ins for Numbers from 4 to 15, and for the rest.
  static constexpr uint8_t nibble = 4, large = 16;

  Category category;
  RegisterClass kind; // of the register, or of a vector index
  uint8_t size;
  /// The register's number or the Number itself, where some form implies it, and otherwise a
  /// stand-in. For a broadcast, the number of elements.
  uint8_t number;
  uint8_t traits;

  bool isImmediate() const { return category == Number || category == Relocation; }
  bool has(unsigned trait) const { return (traits & trait) != 0; }
};

struct Shape {
  Mnemonic mnemonic;
  uint8_t count;
  bool masm51;
  Masking masking;
  Control control;
  PrefixKind request; // see Prefixes
  std::array<OperandShape, maxOperands> slots;

  ArrayRef<OperandShape> operands() const { return {slots.data(), count}; }
};
static_assert(std::has_unique_object_representations_v<Shape>, "shapes are compared as bytes");

namespace detail {

/// ml takes a number whose magnitude needs at most 32 bits, and looks at its low 32: 0FFFFFFFFh is
/// -1. A field holds what is in its signed or unsigned range, and also a negative number whose
/// magnitude fits. For a byte, ml first cuts a negative number of a word's magnitude to a word.
constexpr uint8_t fitsOf(const Operand &number, Mode mode) {
  using enum OperandShape::Fit;
  const int64_t value = number.value;
  const auto low = int32_t(value);
  if (value <= -(int64_t{1} << 32) || value >= int64_t{1} << 32 || (number.huge && value != low))
    return 0;
  const bool isNegativeWord = value < 0 && value > -0x10000;
  const bool isCount = (low >= -0x80 && low < 0x100) || (isNegativeWord && uint16_t(value) < 0x100);
  // ml 6.14 takes 0FFFFFF00h for a byte too.
  const bool isNegativeByte = value < 0 ? value > -0x100 : mode != Mode::Bits64 && low >> 8 == -1;
  const bool isSigned = !number.huge && value == low;
  const uint8_t extends =
      (int16_t(low) == int8_t(low) ? ExtendsToWord : 0) | (low == int8_t(low) ? ExtendsToDword : 0);
  return Dword | (isSigned ? SignedDword : 0) | (number.fullWidth ? 0 : extends) |
         ((low >= -0x8000 && low < 0x10000) || isNegativeWord ? Word : 0) |
         (isSigned && low == int16_t(low) ? SignedWord : 0) | (isCount ? Count | Byte : 0) |
         (isNegativeByte ? Byte : 0);
}

inline OperandShape shapeOf(const Operand &operand, Mode mode) {
  using enum OperandShape::Trait;
  const auto size = uint8_t(std::min(operand.size, 255U));
  if (operand.kind == Operand::Kind::Register) {
    const auto [kind, number] = operand.base;
    if (kind == RegisterClass::HighByte)
      return {OperandShape::Register, RegisterClass::Byte, 1, reg::B, 0};
    const bool special = kind >= RegisterClass::Segment && kind <= RegisterClass::Test;
    return {OperandShape::Register, kind, uint8_t(operand.base.size()),
            special ? number : std::min<uint8_t>(number, reg::B),
            uint8_t(number >= 16 ? NeedsEvex : 0)};
  }
  if (operand.kind == Operand::Kind::Immediate) {
    if (operand.relocated)
      return {OperandShape::Relocation, {}, size, 0, 0};
    const uint8_t fits = fitsOf(operand, mode);
    const bool isByte =
        (fits & (operand.value < 0 ? OperandShape::Byte : OperandShape::Count)) != 0;
    uint8_t number = isByte ? uint8_t(operand.value) : OperandShape::large;
    if (number >= OperandShape::nibble)
      number = number < OperandShape::large ? OperandShape::nibble : OperandShape::large;
    return {OperandShape::Number, {}, size, number, fits};
  }

  const Register vector = operand.index.isVector()  ? operand.index
                          : operand.base.isVector() ? operand.base
                                                    : Register{};
  const bool direct = !operand.base && !operand.index;
  const bool distant = direct && mode == Mode::Bits64 && !operand.relocated &&
                       operand.value != int32_t(operand.value);
  return {OperandShape::Memory, vector.kind, size, operand.elements,
          uint8_t((vector.number >= 16 ? NeedsEvex : 0) | (operand.broadcast ? Broadcast : 0) |
                  (direct ? Direct : 0) | (distant ? Distant : 0) |
                  (operand.distance == Distance::Near ? Near : 0) |
                  (operand.distance == Distance::Far ? Far : 0))};
}

} // namespace detail

inline Shape shapeOf(const Instruction &instruction, PrefixKind request, Mode mode) {
  Shape shape{instruction.mnemonic, instruction.count, instruction.masm51};
  shape.request = request;
  const bool allowsEvex = request == PrefixKind::None || request == PrefixKind::Evex;
  if (instruction.mask && instruction.mask.number == 0 && allowsEvex)
    shape.request = PrefixKind::Evex;
  else if (instruction.mask)
    shape.masking = instruction.zeroing ? Masking::Zeroing : Masking::Merging;
  shape.control = instruction.rounding == Rounding::None       ? Control::None
                  : instruction.rounding == Rounding::Suppress ? Control::Exceptions
                                                               : Control::Rounding;
  for (unsigned i = 0; i < instruction.count; ++i)
    shape.slots[i] = detail::shapeOf(instruction.operands[i], mode);
  return shape;
}

} // namespace omasm::x86
