// The files that a command line names: it expands wildcards, tells sources from the linker's
// inputs, and works out what each source's outputs are called.
#pragma once

#include "Driver/Request.h"

namespace omasm {

/// Adds a job for each source that `pattern` matches, with the options so far.
void addSources(Request &request, StringRef pattern);
/// The same, except that objects, libraries and the like go to the linker.
void addFiles(Request &request, StringRef pattern);

/// The host's path for an output that an option names. It takes after `input` if `given` is empty
/// or ends in a slash, and gets `extension` if it has none.
std::string outputPath(StringRef given, StringRef input, StringRef extension, StringRef driveRoot);

/// The folders in a variable such as INCLUDE or LIB.
std::vector<std::string> foldersIn(StringRef variable);

} // namespace omasm
