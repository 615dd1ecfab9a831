// The diagnostics of the macro language.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message unmatchedMacro{1008, "unmatched macro nesting", FollowsLoss};
inline constexpr Message secondElse{2002, "cannot have more than one ELSE clause per IF block"};
inline constexpr Message missingMacroOperand{2038, "missing operand for macro operator"};
inline constexpr Message textItemRequired{2051, "text item required"};
inline constexpr Message forced{2052, "forced error", SecondPass};
inline constexpr Message forcedZero{2053, "forced error : value equal to 0", SecondPass};
inline constexpr Message forcedNonzero{2054, "forced error : value not equal to 0", SecondPass};
inline constexpr Message forcedUndefined{2055, "forced error : symbol not defined", SecondPass};
inline constexpr Message forcedDefined{2056, "forced error : symbol defined", SecondPass};
inline constexpr Message forcedBlank{2057, "forced error : string blank", SecondPass};
inline constexpr Message forcedNotBlank{2058, "forced error : string not blank", SecondPass};
inline constexpr Message forcedEqual{2059, "forced error : strings equal", SecondPass};
inline constexpr Message forcedUnequal{2060, "forced error : strings not equal", SecondPass};
inline constexpr Message secondPass{2061, "[ELSE]IF2/.ERR2 not allowed : single-pass assembler"};
inline constexpr Message missingEnd{2088, "END directive required at end of file",
                                    Persistent | FollowsLoss};
inline constexpr Message indexPastEnd{2091, "index value past end of string"};
inline constexpr Message countTooLarge{2093, "count value too large"};
inline constexpr Message commentDelimiter{2110, "COMMENT delimiter expected"};
inline constexpr Message textNesting{2123, "text macro nesting level too deep"};
inline constexpr Message missingArgument{2125, "missing macro argument"};
inline constexpr Message inconsistentExit{2126, "EXITM used inconsistently"};
inline constexpr Message undefinedMacroLabel{2147, "macro label not defined"};
inline constexpr Message missingParenthesis{2157, "missing right parenthesis"};
inline constexpr Message outsideMacro{2170, "directive must appear inside a macro"};
inline constexpr Message extraArguments{4006, "too many arguments in macro call"};
inline constexpr Message unclosedLiteral{4010, "expected '>' on text literal"};

} // namespace omasm::msg
