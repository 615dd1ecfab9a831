#include "Basic/Budget.h"

#include "Basic/Messages.h"

namespace omasm {

/// A small limit on steps still leaves room for the headers that a program reads.
static int64_t memoryFor(uint64_t steps) {
  constexpr uint64_t most = INT64_MAX / limits::memoryPerStep;
  return std::max<int64_t>(std::min(steps, most) * limits::memoryPerStep, limits::leastMemory);
}

Budget::Budget(uint64_t limit) : limit(limit), stepsLeft(limit), bytesLeft(memoryFor(limit)) {}

void Budget::failPastLimit() const {
  if (bytesLeft < 0)
    throw Error{msg::expansionLimit,
                std::to_string(memoryFor(limit) / 1'000'000) + " MB of memory",
                {},
                "if the source is meant to need so much, raise --expansion-limit"};
  throw Error{msg::expansionLimit,
              std::to_string(limit) + " steps",
              {},
              "if the loop, recursion or DUP is meant to go so far, raise --expansion-limit"};
}

} // namespace omasm
