// Turns a command line into a request.
#pragma once

#include "Driver/Request.h"

namespace omasm {

/// `words` starts with the program's name. Throws Error, leaving in `request` what it has read.
void parseCommandLine(ArrayRef<const char *> words, Request &request);

void printHelp(llvm::raw_ostream &out);

} // namespace omasm
