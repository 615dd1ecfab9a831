// Finds a linker and starts it, without a shell.
#pragma once

#include "Driver/Request.h"

namespace omasm {

/// The program that /Bl names, or else the first of `usual` on the PATH. Throws Error if there is
/// none, with advice to install `package`.
std::string findLinker(const Request &request, ArrayRef<StringRef> usual, StringRef package);

/// A spelling of a path that cannot be read as an option or as a response file.
std::string fileArgument(StringRef path);

/// Gives nothing on success, and otherwise what is known of the failure, which may be empty.
std::optional<std::string> runProcess(ArrayRef<std::string> words);

} // namespace omasm
