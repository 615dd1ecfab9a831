// The diagnostics of objects and closures.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message objectsInElf32{1950, "on Linux, this include needs -elf64"};
inline constexpr Message unknownClass{2951, "not a class"};
inline constexpr Message unknownMethod{2952, "no such method"};
inline constexpr Message argumentCount{2953, "wrong number of arguments"};
inline constexpr Message operandSize{2954, "operand has the wrong size"};
inline constexpr Message misplacedWord{2955, "word is out of place"};
inline constexpr Message wrongWordOperands{2956, "wrong operands"};
inline constexpr Message templateTooLong{2957, "template is too long"};
inline constexpr Message wrongBase{2958, "wrong base class"};
inline constexpr Message abstractClass{2959, "cannot create an object of an abstract class"};
inline constexpr Message inaccessibleMember{2960, "member is not accessible here"};
inline constexpr Message signatureMismatch{2961, "procedure disagrees with its method"};
inline constexpr Message sharedOverride{2962, "a shared table cannot change at run time"};
inline constexpr Message unknownSuper{2963, "SUPER's target is not known at assembly time"};
inline constexpr Message missingCode{2964, "method has no code"};
inline constexpr Message formOutOfOrder{2965, "$ form cannot run ahead of this line"};
inline constexpr Message needsTable{2966, "class has no shared table"};
inline constexpr Message notImplemented{2967, "class does not implement the interface"};
inline constexpr Message placeTooSmall{2968, "place is too small for the object"};
inline constexpr Message closureArity{2969, "wrong argument count for a closure"};
inline constexpr Message destructorSlot{2970, "the destructor must be the first member"};
inline constexpr Message missingOverride{2971, "method would never be called"};
inline constexpr Message selfRegister{2972, "self needs a register of its own"};
inline constexpr Message wrongClass{2973, "object is of another class"};
inline constexpr Message unknownType{2974, "the object's class is not known"};
inline constexpr Message ignoredFailure{2975, "the base's constructor can fail"};
inline constexpr Message neverInitialized{2976, "object is never initialized"};
inline constexpr Message valueForPointer{2977, "number would be taken for a pointer to code"};
inline constexpr Message fallsThrough{2978, "method has no RET"};
inline constexpr Message objectsIn16Bits{2941, "the object model needs 32-bit or 64-bit code"};

} // namespace omasm::msg

namespace omasm {

[[noreturn]] inline void failWithNote(const Message &message, const Twine &detail,
                                      const Twine &note, StringRef culprit = {}) {
  throw Error{message, detail.str(), culprit, note.str()};
}

} // namespace omasm
