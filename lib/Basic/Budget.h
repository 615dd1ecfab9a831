// Counts the time and the memory that an assembly uses, so that an endless loop or recursion ends
// in an error. Only what can multiply a source takes steps, and so the error names the culprit.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Limits.h"

namespace omasm {

class Budget {
public:
  explicit Budget(uint64_t limit);

  /// Pays for work, and fails if the steps or the memory have run out.
  void charge(uint64_t steps) {
    if (steps > stepsLeft || bytesLeft < 0) [[unlikely]]
      failPastLimit();
    stepsLeft -= steps;
  }
  void chargeText(size_t length) { charge(length / limits::bytesPerStep); }
  void chargeLine(StringRef line) { charge(1 + line.size() / limits::bytesPerStep); }
  /// Pays for a mistake that does not count towards the limit on errors. The next charge may fail.
  void noteMistake() { stepsLeft -= std::min<uint64_t>(stepsLeft, limits::stepsPerMistake); }
  /// Pays for memory that lasts. It cannot fail, so any code may call it; the next check does.
  void keep(size_t bytes) { bytesLeft -= static_cast<int64_t>(bytes); }
  void checkMemory() const {
    if (bytesLeft < 0) [[unlikely]]
      failPastLimit();
  }

  uint64_t stepsUsed() const { return limit - stepsLeft; }

private:
  [[noreturn]] void failPastLimit() const;

  uint64_t limit;
  uint64_t stepsLeft;
  int64_t bytesLeft;
};

} // namespace omasm
