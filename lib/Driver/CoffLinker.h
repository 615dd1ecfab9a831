// Links COFF objects through lld-link or Microsoft's linker.
#pragma once

#include "Driver/OutputKind.h"
#include "Driver/Request.h"

namespace omasm {

std::vector<std::pair<OutputKind, std::string>> coffLinkerOutputs(const Request &request);
void runCoffLinker(const Request &request);

} // namespace omasm
