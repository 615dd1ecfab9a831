// Links the objects of a command into a program.
#pragma once

#include "Driver/OutputKind.h"
#include "Driver/Request.h"

namespace omasm {

/// The files that the linker will write, as far as the command line tells.
std::vector<std::pair<OutputKind, std::string>> linkerOutputs(const Request &request);

/// Throws Error if the linker cannot be run, or fails.
void runLinker(const Request &request);

} // namespace omasm
