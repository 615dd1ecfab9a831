// Links ELF objects through the system's C compiler, which knows where the C library is.
#pragma once

#include "Driver/OutputKind.h"
#include "Driver/Request.h"

namespace omasm {

std::vector<std::pair<OutputKind, std::string>> elfLinkerOutputs(const Request &request);
void runElfLinker(const Request &request);

} // namespace omasm
