// Shows a line of source under a message, with a mark under the mistake.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm {

void printExcerpt(llvm::raw_ostream &out, StringRef line, const Error &error);

/// Control characters in a source must not steer the terminal.
void printSafely(llvm::raw_ostream &out, StringRef text);

} // namespace omasm
