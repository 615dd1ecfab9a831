// What follows SEGMENT, and what that makes of a segment.
#pragma once

#include "Expr/Evaluator.h"

#include <optional>
#include <string>

namespace omasm {

/// What one SEGMENT line states. A later line may add to an earlier one.
struct StatedAttributes {
  std::optional<uint32_t> alignment;
  std::optional<CombineType> combine;
  std::optional<uint16_t> paragraph; // AT
  std::optional<Mode> mode;
  std::optional<std::string> className;
  std::optional<std::string> alias;
  SectionAttributes attributes = SectionAttributes::None;
  bool isReadOnly = false;
};

StatedAttributes parseSegmentAttributes(Evaluator &evaluator, Cursor tokens);

/// Derives what a segment holds from its name or, if that is not a standard one, from its class.
void classifySegment(SegmentTraits &segment);

} // namespace omasm
