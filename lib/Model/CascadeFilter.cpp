#include "Model/CascadeFilter.h"

namespace omasm {

bool CascadeFilter::isCascade(const Message &message, Location line) {
  if (!message.isError())
    return false;
  if (mayHaveLostBlock && message.has(msg::FollowsLoss))
    return true;
  if (message.has(msg::Persistent) && StringRef(message.text) == previous.text)
    return true;
  if (previous.has(msg::SpoilsLine) && line == previousLine)
    return true;
  previous = message;
  previousLine = line;
  mayHaveLostBlock |= message.has(msg::LosesLine);
  return false;
}

} // namespace omasm
