// The diagnostics about characters, tokens and syntax.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message syntaxError{2008, "syntax error", Definite | SpoilsLine | LosesLine};
inline constexpr Message lineTooLong{2039, "line too long"};
inline constexpr Message invalidCharacter{2044, "invalid character in file"};
inline constexpr Message missingAngleBracket{2045, "missing angle bracket or brace in literal"};
inline constexpr Message missingQuote{2046, "missing single or double quotation mark in string"};
inline constexpr Message nondigitInNumber{2048, "nondigit in number"};
inline constexpr Message expected{2065, "expected"};
inline constexpr Message strayBackslash{2109, "only white space or comment can follow backslash"};
inline constexpr Message missingOperator{2206, "missing operator in expression", SecondPass};

} // namespace omasm::msg
