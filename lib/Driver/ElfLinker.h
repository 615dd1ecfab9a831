// Links ELF objects through the system's C compiler, which knows where the C library is.
#pragma once

#include "Driver/OutputKind.h"
#include "Driver/Request.h"

namespace omasm {

/// Makefiles that were written for assemblers that never link name the object, and have no /c. So
/// such a command makes a program only if its objects turn out to have an entry.
bool linksOnlyWithEntry(const Request &request);
bool hasEntry(const Request &request);

std::vector<std::pair<OutputKind, std::string>> elfLinkerOutputs(const Request &request);
void runElfLinker(const Request &request);

} // namespace omasm
