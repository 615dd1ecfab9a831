// The diagnostics about expressions and types.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm {

/// The note for what only a segmented format can hold.
inline constexpr const char *needsOmf =
    "only OMF has segment addresses and groups; for a DOS program, assemble with /omf";

} // namespace omasm

namespace omasm::msg {

inline constexpr Message expressionSyntax{2009, "syntax error in expression", SecondPass};
inline constexpr Message invalidTypeExpression{2010, "invalid type expression", SecondPass};
inline constexpr Message expressionExpected{2016, "expression expected", SecondPass};
inline constexpr Message invalidExternal{2018, "invalid use of external symbol", SecondPass};
inline constexpr Message recordExpected{2019, "operand must be RECORD type or field", SecondPass};
inline constexpr Message differentSegments{2025, "operands must be in same segment", SecondPass};
inline constexpr Message constantExpected{2026, "constant expected", SecondPass};
inline constexpr Message multipleBases{2029, "multiple base registers not allowed", SecondPass};
inline constexpr Message multipleIndexes{2030, "multiple index registers not allowed", SecondPass};
inline constexpr Message unfitForAddress{2031, "must be index or base register", SecondPass};
inline constexpr Message invalidRegisterUse{2032, "invalid use of register", SecondPass};
inline constexpr Message tooManyValues{2036, "too many initial values for structure", SecondPass};
inline constexpr Message emptyString{2047, "empty (null) string", SecondPass};
inline constexpr Message realNotAllowed{2050, "real or BCD number not allowed", SecondPass};
inline constexpr Message initializerTooLarge{
    2071, "initializer magnitude too large for specified size", SecondPass};
inline constexpr Message missingUnaryOperand{2081, "missing operand after unary operator",
                                             SecondPass};
inline constexpr Message invalidScale{2083, "invalid scale value", SecondPass};
inline constexpr Message constantTooLarge{2084, "constant value too large", SecondPass};
inline constexpr Message relocatableExpected{2094, "operand must be relocatable", SecondPass};
inline constexpr Message constantOrLabelExpected{2095, "constant or relocatable label expected",
                                                 SecondPass};
inline constexpr Message segmentExpected{2096, "segment, group, or segment register expected",
                                         SecondPass};
inline constexpr Message invalidOffset{2098, "invalid operand for OFFSET", SecondPass};
inline constexpr Message addsTwoLabels{2101, "cannot add two relocatable labels", SecondPass};
inline constexpr Message immediateExpected{2105, "HIGH and LOW require immediate operands"};
inline constexpr Message assumedError{2108, "use of register assumed to ERROR", SecondPass};
inline constexpr Message invalidFloatRegister{2115, "invalid coprocessor register"};
inline constexpr Message languageRequired{2119, "language type must be specified",
                                          LosesLine | FollowsLoss};
inline constexpr Message varargNeedsC{2131, "VARARG parameter requires C calling convention"};
inline constexpr Message invalidInitializer{2138, "invalid data initializer", SecondPass};
inline constexpr Message dataLabelExpected{2143, "expected data label", SecondPass};
inline constexpr Message invalidSymbolKind{2148, "invalid symbol type in expression"};
inline constexpr Message fieldExpected{2166, "structure field expected", SecondPass};
inline constexpr Message unexpectedLiteral{2167, "unexpected literal found in expression",
                                           SecondPass};
inline constexpr Message divideByZero{2169, "divide by zero in expression", SecondPass};
inline constexpr Message invalidQualifiedType{2175, "invalid qualified type"};
inline constexpr Message voidParameter{2195, "parameter or local cannot have void type"};
inline constexpr Message uselessSegment{2202, "illegal use of segment register"};
inline constexpr Message missingRightParenthesis{2207, "missing right parenthesis in expression",
                                                 SecondPass};
inline constexpr Message missingLeftParenthesis{2208, "missing left parenthesis in expression",
                                                SecondPass};
inline constexpr Message tooManyParameters{2902, "procedure exceeds the limit on parameters"};

} // namespace omasm::msg
