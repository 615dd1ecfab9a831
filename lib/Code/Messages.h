// The diagnostics about the size and layout of code and data.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message sectionTooLarge{1901, "section or structure exceeds the size limit",
                                         Exhausts};
inline constexpr Message tooManyReferences{1902, "section exceeds the limit on references",
                                           Exhausts};
inline constexpr Message jumpTooFar{2075, "jump destination too far"};
inline constexpr Message segmentTooLarge{2103, "segment exceeds 64K limit"};
inline constexpr Message badOrigin{2132, "ORG needs a constant or local offset"};
inline constexpr Message unsettledLayout{2900, "value depends on itself and never settles"};
inline constexpr Message addressCut{2901, "ORG overwrites part of an address"};
inline constexpr Message shortIgnored{4036, "SHORT is ignored between procedures under /Gy"};

} // namespace omasm::msg
