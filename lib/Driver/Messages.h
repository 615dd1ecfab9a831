// The diagnostics about the command line, and about running the linker.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm::msg {

inline constexpr Message outOfMemory{1004, "out of memory", Exhausts};
inline constexpr Message invalidOption{1006, "invalid command-line option"};
inline constexpr Message invalidNumberOption{1013, "invalid numerical command-line argument"};
inline constexpr Message missingSource{1017, "missing source filename"};
inline constexpr Message missingLinker{1020, "cannot find link.exe"};
inline constexpr Message optionNeedsValue{1023, "command-line option requires an argument"};
inline constexpr Message responseFileLoop{1935, "response files nest too deeply"};
inline constexpr Message outputIsInput{1936, "output would overwrite an input file"};
inline constexpr Message outputTwice{1937, "two outputs have the same name"};
inline constexpr Message missingLibrary{1938, "cannot find library"};
inline constexpr Message linkerFailed{1939, "the linker failed"};
inline constexpr Message resourceScript{1940, "a resource script is not assembly source"};
inline constexpr Message outputIsForeign{1941, "output would overwrite a file of another kind"};
inline constexpr Message missingCompiler{1942, "cannot find cc, which links ELF programs"};
inline constexpr Message nothingLinks{1943, "-mz, /AT and -bin link no other file"};
inline constexpr Message idleLinkOptions{
    note, "no linker runs, so /Bl, /F, /Fm and /link have no effect"};
inline constexpr Message lateOption{note, "option follows the last source, so it has no effect"};
inline constexpr Message ignoredOptionValue{4008,
                                            "invalid command-line option value, default is used"};
inline constexpr Message ignoredOption{4018, "invalid command-line option"};

} // namespace omasm::msg
