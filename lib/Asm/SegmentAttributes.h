// What follows SEGMENT, and what that makes of a segment.
#pragma once

#include "Expr/Evaluator.h"

#include <optional>
#include <string>

namespace omasm {

/// What one SEGMENT line states. A later line may add to an earlier one.
struct StatedAttributes {
  /// How the parts of an OMF segment combine. It means nothing in other formats.
  enum class Combine : uint8_t { Private, Public, Stack, Common, Memory, At };

  std::optional<uint32_t> alignment;
  std::optional<Combine> combine;
  std::optional<std::string> className;
  std::optional<std::string> alias;
  SectionAttributes attributes = SectionAttributes::None;
  bool isReadOnly = false;
};

StatedAttributes parseSegmentAttributes(Evaluator &evaluator, Cursor tokens);

/// Derives what a segment holds from its name or, if that is not a standard one, from its class.
void classifySegment(SegmentTraits &segment);

[[noreturn]] void refuseSixteenBits();

} // namespace omasm
