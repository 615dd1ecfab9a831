// Picks, among the names that it is shown, the one that a misspelt name most likely meant.
#pragma once

#include "Basic/Message.h"

#include <string>

namespace omasm {

class NearestName {
public:
  explicit NearestName(StringRef misspelt);
  void consider(StringRef candidate) {
    // Most of a header's thousands of names are ruled out here. Slips seldom spoil both ends.
    size_t size = misspelt.size();

    auto agrees = [](const char *a, const char *b) {
      return !(((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2])) & ~0x20);
    };
    if (size < 8 || candidate.size() < 3 || agrees(misspelt.begin(), candidate.begin()) ||
        agrees(misspelt.end() - 3, candidate.end() - 3))
      compare(candidate);
  }
  /// "did you mean 'x'?", or nothing if no name was near.
  Hint hint() const;

private:
  void compare(StringRef candidate);

  StringRef misspelt;
  std::string best;
  unsigned bestDistance;
};

} // namespace omasm
