// The value of an expression: a register, or a sum of a number, a label and address registers,
// with what is known of its type.
#pragma once

#include "Model/Integer.h"
#include "Model/Symbol.h"

namespace omasm {

/// How far a value can be trusted.
enum class Certainty : uint8_t {
  Certain,
  Provisional, // it depends on the layout, which may still change
  Unknown,     // it depends on a name that is not defined yet
};

struct Value {
  /// Where the type came from. In a sum with a label, the later of these prevails.
  enum class Typing : uint8_t { None, TypeName, Assumed, Field, Label, Offset, Cast };
  /// Which part of a label's address is meant.
  enum class Part : uint8_t {
    Whole,
    LowByte,
    HighByte,
    Segment,
    LoaderOffset, // the whole offset, for a loader to fill in
    LowWord,
    LowDword,
    ImageRelative,
    SectionRelative
  };

  int64_t number = 0;
  const Label *label = nullptr;
  const Type *type = nullptr;
  Extent extent;
  FrameId frame = FrameId::Usual; // that an override or OFFSET has chosen
  Register base;                  // or the register itself
  Register index;
  Register segment;  // an override
  uint8_t scale = 0; // if one was written
  Typing typing = Typing::None;
  Part part = Part::Whole;
  Certainty certainty = Certainty::Certain;
  bool isRegister : 1 = false;
  bool isOffset : 1 = false;        // the address itself, not what is there
  bool isOverridden : 1 = false;    // by a segment's register or name, or FLAT
  bool hasAssumedFrame : 1 = false; // OFFSET took `frame` from a register, which it then dropped
  bool isFlat : 1 = false;          // FLAT itself
  bool isFrameRelative : 1 = false; // a parameter or LOCAL
  bool isBracketed : 1 = false;
  bool isIndirect : 1 = false; // a number or an OFFSET that stands for the memory there
  bool isEquated : 1 = false;  // it came from EQU or =
  bool isDistance : 1 = false; // it was computed from the distance between two labels

  bool impliesDword : 1 = false; // where nothing else gives the size of this memory
  bool isShort : 1 = false;
  bool isBroadcast : 1 = false;
  bool hasOtherSign : 1 = false;  // than the top bit of `number` says: see Integer
  bool overflowsWord : 1 = false; // in an expression of 16 bits, so a field takes the low word
  bool isUnknown : 1 = false;     // nothing at all is known of it

  static Value of(int64_t number) { return {.number = number}; }
  static constexpr Value of(Register reg) { return {.base = reg, .isRegister = true}; }
  static Value of(const Label &label) {
    return {.label = &label,
            .type = label.type,
            .extent = label.extent,
            .typing = label.type ? Typing::Label : Typing::None,
            .part = label.isSegment || label.isGroup ? Part::Segment : Part::Whole,
            .isOffset = !label.type};
  }

  Integer integer() const { return {static_cast<uint64_t>(number), (number < 0) != hasOtherSign}; }
  void setInteger(Integer integer) {
    number = integer.value();
    hasOtherSign = integer.isNegative != (number < 0);
  }

  /// What a field takes of a number, where expressions have 16 bits.
  int64_t inWords() const {
    constexpr int64_t lowWord = 0xFFFF;
    return !overflowsWord ? number : number < 0 ? number | ~lowWord : number & lowWord;
  }

  bool hasRegisters() const { return base || index; }
  bool isTypeName() const { return typing == Typing::TypeName; }
  /// A code label, which as an operand stands for its own address.
  bool isCodeLabel() const { return label && !hasRegisters() && type && type->isCode(); }
  bool isMemory() const {
    if (hasRegisters())
      return !isRegister;
    return isIndirect || (!isOffset && (label || isOverridden) && !isCodeLabel());
  }
  /// A number, or an address that the linker turns into one.
  bool isImmediate() const { return !isRegister && !isMemory(); }
  bool isNumber() const { return !label && !hasRegisters(); }
  uint32_t size() const { return isRegister ? base.size() : type ? type->size : 0; }

  /// The frame of `OFFSET reg:label` serves only an immediate.
  void dropAssumedFrame() {
    if (hasAssumedFrame)
      frame = FrameId::Usual;
    hasAssumedFrame = false;
  }

  void setType(const Type *newType, Typing source) {
    type = newType;
    typing = source;
  }
};

} // namespace omasm
