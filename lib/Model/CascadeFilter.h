// Sees each error, so that one mistake gives one.
#pragma once

#include "Basic/Message.h"

namespace omasm {

class CascadeFilter {
public:
  /// Whether an error is most likely the result of one that has been reported.
  bool isCascade(const Message &message, Location line);

private:
  Message previous{msg::note, ""};
  Location previousLine;
  /// A line has been lost, which may have been meant to open or close a block.
  bool mayHaveLostBlock = false;
};

} // namespace omasm
