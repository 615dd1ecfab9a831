// Reads ml's way of writing options: after / or -, with the value joined or separate, on the
// command line, in the ML and _ML_ variables or in response files.
#pragma once

#include "Driver/OptionTable.h"

namespace omasm {

struct OptionUse {
  const OptionSpec *option; // null for one that is not known
  std::string word;         // the option as it was typed
  std::string value;
};

/// Notes in `request` the response files that it reads.
std::vector<OptionUse> readArguments(ArrayRef<const char *> words, Request &request);

} // namespace omasm
