// Where the marks that a listing needs lie, once the layout is settled.
#pragma once

#include "Code/Section.h"

namespace omasm {

/// Those of the whole section, at their final offsets.
std::vector<Annotation> annotationsOf(const Section &section);

} // namespace omasm
