// The bytes that ALIGN fills a gap with.
#pragma once

#include "Code/Chunk.h"

namespace omasm {

void appendPadding(Chunk &chunk, uint32_t count, const Segment &segment);

} // namespace omasm
