// What follows SEGMENT, and what a segment becomes in the object file.
#pragma once

#include "Code/Section.h"

namespace omasm {

void parseSegmentAttributes(Evaluator &evaluator, Segment &attributes, Cursor tokens);

/// Derives a section's name and contents from a segment's name and class.
void classifySegment(Section &segment);

[[noreturn]] void refuseSixteenBits();

} // namespace omasm
