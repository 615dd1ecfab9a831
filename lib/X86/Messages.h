// The diagnostics about instructions and their operands.
#pragma once

#include "Expr/Messages.h"
#include "Lex/Messages.h"

namespace omasm::msg {

inline constexpr Message memoryFirst{2000, "memory operand not allowed in context"};
inline constexpr Message immediateFirst{2001, "immediate operand not allowed"};
inline constexpr Message operandSizesDiffer{2022, "instruction operands must be the same size",
                                            SecondPass};
inline constexpr Message operandNeedsSize{2023, "instruction operand must have size"};
inline constexpr Message wrongOperandSize{2024, "invalid operand size for instruction"};
inline constexpr Message segmentFirst{2040, "segment register not allowed in context"};
inline constexpr Message lockNeedsMemory{2067, "LOCK must be followed by a memory operation"};
inline constexpr Message prefixNotAllowed{2068, "instruction prefix not allowed"};
inline constexpr Message wrongOperands{2070, "invalid instruction operands"};
inline constexpr Message noIndirectJump{2077, "instruction does not allow NEAR indirect addressing",
                                        SecondPass};
inline constexpr Message mixedAddressSizes{2082, "cannot mix 16- and 32-bit registers"};
inline constexpr Message notOnProcessor{2085,
                                        "instruction or register not accepted in current CPU mode"};
inline constexpr Message extraStringOperand{2141, "too many operands to instruction"};
inline constexpr Message byteRegisterFirst{2149, "byte register cannot be first operand"};
inline constexpr Message wordRegisterFirst{2150, "word register cannot be first operand"};
inline constexpr Message specialRegisterFirst{2151, "special register cannot be first operand"};
inline constexpr Message coprocessorRegisterFirst{2152,
                                                  "coprocessor register cannot be first operand"};
inline constexpr Message narrowAddressRegister{2155,
                                               "cannot use 16-bit register with a 32-bit address"};
inline constexpr Message highByteWithRex{2218, "cannot use AH, BH, CH or DH with a REX prefix"};

} // namespace omasm::msg
