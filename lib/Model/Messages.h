// The diagnostics about what names mean.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message unmatchedBlock{1010, "unmatched block nesting", FollowsLoss};
inline constexpr Message typeConflict{2004, "symbol type conflict", SecondPass};
inline constexpr Message redefinition{2005, "symbol redefinition"};
inline constexpr Message undefinedSymbol{2006, "undefined symbol", NamesUndefined};
inline constexpr Message needsSegment{2034, "must be in segment block",
                                      Definite | Persistent | FollowsLoss};
inline constexpr Message positiveExpected{2090, "positive value expected"};
inline constexpr Message negativeCount{2092, "count must be positive or zero"};
inline constexpr Message varargNotLast{2129, "VARARG parameter must be last parameter"};
inline constexpr Message notInElf{2910, "ELF has no equivalent"};
inline constexpr Message needsFullExpressions{2197, "expression size must be 32 bits"};
inline constexpr Message tooManyFrames{1915, "source exceeds the limit on named frames", Exhausts};

} // namespace omasm::msg
