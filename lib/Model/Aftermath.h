// Sees each error, so that one mistake gives one.
#pragma once

#include "Basic/Diagnostics.h"

namespace omasm {

class Aftermath {
public:
  /// Whether an error is most likely the result of one that has been reported.
  bool explains(const Message &message, Location line);

private:
  unsigned previous = 0;
  Location previousLine;
  /// A line has been lost, which may have been meant to open or close a block.
  bool blocksAreInDoubt = false;
};

} // namespace omasm
