// The diagnostics about files and limits, and about diagnostics themselves.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message cannotOpenFile{1000, "cannot open file"};
inline constexpr Message nestingTooDeep{1007, "nesting level too deep"};
inline constexpr Message tooManyErrors{1012, "error count exceeds 100; stopping assembly",
                                       Exhausts};
inline constexpr Message expansionLimit{1900, "macros and repeat blocks expand past the limit",
                                        Exhausts};
inline constexpr Message notText{1930, "file is not text"};

} // namespace omasm::msg
