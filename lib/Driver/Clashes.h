// Keeps a slip on the command line from destroying a file.
#pragma once

#include "Driver/Request.h"

namespace omasm {

/// Throws Error if an output would take the place of another, of an input, or of a file of another
/// kind.
/// The linker's files count only if `links` is set.
void refuseClashes(const Request &request, bool links);

} // namespace omasm
