// The diagnostics about expressions and types.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message expressionSyntax{2009, "syntax error in expression"};
inline constexpr Message invalidTypeExpression{2010, "invalid type expression"};
inline constexpr Message expressionExpected{2016, "expression expected"};
inline constexpr Message invalidExternal{2018, "invalid use of external symbol"};
inline constexpr Message recordExpected{2019, "operand must be RECORD type or field"};
inline constexpr Message differentSegments{2025, "operands must be in same segment"};
inline constexpr Message constantExpected{2026, "constant expected"};
inline constexpr Message multipleBases{2029, "multiple base registers not allowed"};
inline constexpr Message multipleIndexes{2030, "multiple index registers not allowed"};
inline constexpr Message unfitForAddress{2031, "must be index or base register"};
inline constexpr Message invalidRegisterUse{2032, "invalid use of register"};
inline constexpr Message tooManyValues{2036, "too many initial values for structure"};
inline constexpr Message emptyString{2047, "empty (null) string"};
inline constexpr Message realNotAllowed{2050, "real or BCD number not allowed"};
inline constexpr Message initializerTooLarge{2071,
                                             "initializer magnitude too large for specified size"};
inline constexpr Message missingUnaryOperand{2081, "missing operand after unary operator"};
inline constexpr Message invalidScale{2083, "invalid scale value"};
inline constexpr Message constantTooLarge{2084, "constant value too large"};
inline constexpr Message relocatableExpected{2094, "operand must be relocatable"};
inline constexpr Message constantOrLabelExpected{2095, "constant or relocatable label expected"};
inline constexpr Message segmentExpected{2096, "segment, group, or segment register expected"};
inline constexpr Message invalidOffset{2098, "invalid operand for OFFSET"};
inline constexpr Message addsTwoLabels{2101, "cannot add two relocatable labels"};
inline constexpr Message immediateExpected{2105, "HIGH and LOW require immediate operands"};
inline constexpr Message assumedError{2108, "use of register assumed to ERROR"};
inline constexpr Message invalidFloatRegister{2115, "invalid coprocessor register"};
inline constexpr Message languageRequired{2119, "language type must be specified"};
inline constexpr Message varargNeedsC{2131, "VARARG parameter requires C calling convention"};
inline constexpr Message invalidInitializer{2138, "invalid data initializer"};
inline constexpr Message dataLabelExpected{2143, "expected data label"};
inline constexpr Message invalidSymbolKind{2148, "invalid symbol type in expression"};
inline constexpr Message fieldExpected{2166, "structure field expected"};
inline constexpr Message unexpectedLiteral{2167, "unexpected literal found in expression"};
inline constexpr Message divideByZero{2169, "divide by zero in expression"};
inline constexpr Message invalidQualifiedType{2175, "invalid qualified type"};
inline constexpr Message voidParameter{2195, "parameter or local cannot have void type"};
inline constexpr Message missingRightParenthesis{2207, "missing right parenthesis in expression"};
inline constexpr Message missingLeftParenthesis{2208, "missing left parenthesis in expression"};
inline constexpr Message tooManyParameters{2902, "procedure exceeds the limit on parameters"};

} // namespace omasm::msg
