// The diagnostics about the files that an assembly writes.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message cannotWriteFile{1002, "I/O error writing file"};
inline constexpr Message unfitForLinker{1932, "name cannot be passed to the linker"};
inline constexpr Message unfitForMake{1933, "name cannot be written in a dependency file"};
inline constexpr Message tooManyUnwindCodes{1934, "procedure needs more than 255 unwind codes"};
inline constexpr Message unfitForOmf{1960, "OMF cannot hold this"};
inline constexpr Message needsCoff{1961, "IMAGEREL and SECTIONREL need COFF"};
inline constexpr Message unresolvedExternal{1962, "unresolved external"};
inline constexpr Message fixupOverflow{1963, "address is out of reach of its segment or group"};
inline constexpr Message imageTooLarge{1964, "program is too large"};
inline constexpr Message needsLoader{1965, "only an .exe program can hold a segment's address"};
inline constexpr Message startIsNotFirst{1966, "a .com program must start at its first byte"};
inline constexpr Message startIsFlat{1967, "DOS cannot start a program in the flat model"};
inline constexpr Message startHas32Bits{note,
                                        "DOS starts a program as 16-bit code, but its segment has "
                                        "32 bits; put .386 after .MODEL, or write USE16"};
inline constexpr Message noStartAddress{
    note, "END names no start address, so the program starts at its first byte"};
inline constexpr Message noStack{note, "program has no stack segment"};
inline constexpr Message comOrigin{note, "DOS runs a .com program only if it starts at ORG 100h"};

} // namespace omasm::msg
