// The diagnostics about operands, procedures, INVOKE and run-time control flow.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message outsideControlBlock{1011, "directive must be in control block",
                                             FollowsLoss};
inline constexpr Message invalidDistance{2011, "distance invalid for word size of current segment"};
inline constexpr Message misplacedLocal{
    2012, "PROC, MACRO, or macro repeat directive must precede LOCAL", LosesLine | FollowsLoss};
inline constexpr Message invalidArgument{2033, "invalid INVOKE argument"};
inline constexpr Message complexUntilCxz{2062, "expression too complex for .UNTILCXZ"};
inline constexpr Message unreachableSegment{2074, "cannot access label through segment registers"};
inline constexpr Message jumpNeedsLabel{2076, "jump destination must specify a label", SecondPass};
inline constexpr Message impossibleDistance{2080, "jump distance not possible in current CPU mode"};
inline constexpr Message segmentAddressInTiny{
    2118, "cannot have segment address references with TINY model"};
inline constexpr Message exportMustBeFar{2145, "EXPORT must be FAR"};
inline constexpr Message jumpFromData{2107, "cannot have implicit far jump or call to near label",
                                      SecondPass};
inline constexpr Message parameterConflict{2111, "conflicting parameter definition"};
inline constexpr Message conventionConflict{2112,
                                            "PROC and prototype calling conventions conflict"};
inline constexpr Message argumentMismatch{2114, "INVOKE argument type mismatch : argument"};
inline constexpr Message literalMismatch{2114, "INVOKE argument type mismatch"};
inline constexpr Message prologueNotFunction{2120, "PROLOGUE must be macro function"};
inline constexpr Message epilogueNotProcedure{2121, "EPILOGUE must be macro procedure"};
inline constexpr Message registerOverwritten{2133, "register value overwritten by INVOKE"};
inline constexpr Message argumentTooLarge{2134,
                                          "structure too large to pass with INVOKE : argument"};
inline constexpr Message tooManyArguments{2136, "too many arguments to INVOKE"};
inline constexpr Message tooFewArguments{2137, "too few arguments to INVOKE"};
inline constexpr Message secondRunTimeElse{2142,
                                           "cannot have more than one .ELSE clause per .IF block"};
inline constexpr Message nestedProcedure{2144, "cannot nest procedures", LosesLine | FollowsLoss};
inline constexpr Message controlFlowSyntax{2154, "syntax error in control-flow directive"};
inline constexpr Message unwindAmountOutOfRange{2156, "constant value out of range"};
inline constexpr Message needsPrototype{2190, "INVOKE requires prototype for procedure"};
inline constexpr Message misalignedUnwindOffset{2219, "bad alignment for offset in unwind code"};
inline constexpr Message missingEndProlog{2220, "missing .ENDPROLOG"};
inline constexpr Message missingFrame{2221, "missing FRAME in PROC"};
inline constexpr Message prologueTooLong{2247, "size of prologue too big, must be < 256 bytes"};
inline constexpr Message stackVaries{2920, "the stack is not always as deep at this call"};
inline constexpr Message noRoomForCall{2921, "the frame has no room for the arguments of a call"};
inline constexpr Message parameterHasNoPlace{2922, "parameter has no place in the frame"};
inline constexpr Message callChangesPreserved{
    2923, "the callee may change registers that this procedure must preserve"};
inline constexpr Message writesReadOnly{4000, "cannot modify READONLY segment", OncePerLine};
inline constexpr Message noReturn{6001, "no return from procedure"};
inline constexpr Message unusedLocal{6004, "procedure argument or local not referenced"};
inline constexpr Message outsideProcedure{4020, "directive ignored outside a procedure"};
inline constexpr Message afterPrologue{4026, ".ENDPROLOG found before EH directives"};
inline constexpr Message unfinishedEpilogue{4029, "ENDP found before epilog end instruction"};
inline constexpr Message notForEpilogue{4030, "invalid instruction in epilog"};
inline constexpr Message epilogueTooFar{4032, "epilog offset from end of function exceeds 4095"};
inline constexpr Message procedureRunsOn{4037,
                                         "function must end in ret or unconditional jump for /Gy"};

} // namespace omasm::msg
