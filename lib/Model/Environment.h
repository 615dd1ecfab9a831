// The state that decides how an operand is encoded. A statement that has to wait keeps a copy.
#pragma once

#include "Model/Segment.h"
#include "Model/Type.h"

namespace omasm {

struct SegmentAssumption {
  enum class Kind : uint8_t { Nothing, Error, Flat, Segment };

  Kind kind = Kind::Nothing;
  FrameId frame = FrameId::Usual; // for Kind::Segment
  bool isOfLabel = false;         // SEG name, which says nothing of where an external lies

  bool operator==(const SegmentAssumption &) const = default;
};

struct Assumptions {
  std::array<SegmentAssumption, 6> segments{};
  /// By general register: the type that it holds, if it is as wide as the type.
  std::array<const Type *, 16> types{};
  /// By general register: the bytes, as a mask, that may not be used.
  std::array<uint8_t, 16> forbidden{};

  bool operator==(const Assumptions &) const = default;

  static uint8_t bytesOf(Register reg) {
    return reg.kind == RegisterClass::HighByte ? 2 : (1U << reg.size()) - 1;
  }
  bool forbidsSegment(Register reg) const {
    return segments[reg.number].kind == SegmentAssumption::Kind::Error;
  }
  bool hasTypes() const { return types != decltype(types){}; }
  const Type *typeOf(Register reg) const {
    const Type *type = reg.isGeneral() ? types[reg.number] : nullptr;
    return type && type->size == reg.size() ? type : nullptr;
  }
};

struct Environment {
  Assumptions assumptions;
  Processor processor;
  bool oldStructs = false;
  FrameId offsetFrame = FrameId::Usual; // OPTION OFFSET
  bool signExtends = true;              // whether AND, OR and XOR may have short immediates

  bool operator==(const Environment &) const = default;
};

} // namespace omasm
