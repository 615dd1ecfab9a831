// The diagnostics about directives.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message recordRedefinition{2007, "non-benign record redefinition"};
inline constexpr Message needsModel{2013, ".MODEL must precede this directive",
                                    LosesLine | FollowsLoss};
inline constexpr Message cannotBePublic{2014, "cannot define as public or external"};
inline constexpr Message segmentChanged{2015, "segment attributes cannot change"};
inline constexpr Message codeAddressExpected{2028, "expression must be a code address"};
inline constexpr Message notInStructure{2037, "statement not allowed inside structure definition",
                                        LosesLine};
inline constexpr Message stringTooLong{2041, "string or text literal too long"};
inline constexpr Message alignNotPowerOfTwo{2063, "can ALIGN only to power of 2"};
inline constexpr Message badStructureAlignment{2064,
                                               "structure alignment must be 1, 2, 4, 8, or 16"};
inline constexpr Message reservedWordExpected{2086, "reserved word expected"};
inline constexpr Message tooManyBits{2089, "too many bits in RECORD"};
inline constexpr Message segmentOrGroupExpected{2097, "segment expected"};
inline constexpr Message invalidDataType{2104, "invalid type for a data declaration"};
inline constexpr Message invalidRadix{2113, "invalid radix tag"};
inline constexpr Message alternateInExternDef{2122,
                                              "alternate identifier not allowed with EXTERNDEF"};
inline constexpr Message expressionSize{2153, "cannot change size of expression computations"};
inline constexpr Message wrongSizeForRegister{2158, "type is wrong size for register"};
inline constexpr Message cannotInstance{2159, "structure cannot be instanced"};
inline constexpr Message redefinedLabel{2160, "non-benign structure redefinition: label incorrect"};
inline constexpr Message redefinedShorter{2161,
                                          "non-benign structure redefinition: too few labels"};
inline constexpr Message redefinedField{
    2163, "non-benign structure redefinition: incorrect initializers"};
inline constexpr Message redefinedOffset{
    2165, "non-benign structure redefinition: label has incorrect offset"};
inline constexpr Message tooFewBits{2172, "too few bits in RECORD"};
inline constexpr Message realForInteger{2176, "floating point initializer on an integer variable",
                                        SecondPass};
inline constexpr Message badNestedInitializer{2177, "nested structure improperly initialized"};
inline constexpr Message badStructureInitializer{2179, "structure improperly initialized"};
inline constexpr Message singleItemExpected{2181, "initializer must be a string or single item"};
inline constexpr Message realExpected{2187, "must use floating-point initializer", SecondPass};
inline constexpr Message alignExceedsSegment{2189, "invalid combination with segment alignment"};
inline constexpr Message commRedefinition{2193, "non-benign COMM redefinition"};
inline constexpr Message exitIn32Bits{2198, ".EXIT does not work with 32-bit segments"};
inline constexpr Message startupIn32Bits{2199, ".STARTUP does not work with 32-bit segments"};
inline constexpr Message originInUnion{2200, "ORG directive not allowed in unions"};
inline constexpr Message scopedPublic{2203, "cannot declare scoped code label as PUBLIC"};
inline constexpr Message sixteenBits{2210, "16 bit segments not allowed with /coff option"};
inline constexpr Message farCommon{2211, "FAR not allowed in flat model comm variables"};
inline constexpr Message emptyAlias{2213, "ALIAS name is empty"};
inline constexpr Message groupInCoff{2214, "GROUP directive not allowed with /coff option"};
inline constexpr Message unfitForHandler{
    2216, ".SAFESEH argument must be a PROC in an executable segment"};
inline constexpr Message notPublicOrExternal{2217, "must be public or external"};
inline constexpr Message notSupported{2940, "not supported in segmented programs"};
inline constexpr Message cannotAssumeCode{4004, "cannot ASSUME CS"};
inline constexpr Message secondModel{4011, "multiple .MODEL directives found : .MODEL ignored"};
inline constexpr Message dataInBss{
    4014, "instructions and initialized data not supported in BSS segments"};
inline constexpr Message ignoredInCoff{4015, "directive ignored with /coff switch"};
inline constexpr Message pascalSwitchInFlat{4016, "/Gc switch incompatible with flat model"};
inline constexpr Message entryNeedsUnderscore{
    4023, "with /coff switch, leading underscore required for start address"};
inline constexpr Message locationInData{note,
                                        "as an address in data, $ is the start of the section"};
inline constexpr Message needsSafeSehOption{4024, "directive ignored without /safeseh switch"};
inline constexpr Message realStoredAsZero{note, "no real number has this size : zero stored"};

} // namespace omasm::msg
