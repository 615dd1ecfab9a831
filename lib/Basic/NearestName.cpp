#include "Basic/NearestName.h"

#include "llvm/Support/MathExtras.h"

#include <algorithm>

namespace omasm {

// More changes than a third of a name make another name, not a slip.
NearestName::NearestName(StringRef misspelt)
    : misspelt(misspelt), bestDistance(std::min<size_t>((misspelt.size() + 1) / 3, 3) + 1) {}

void NearestName::compare(StringRef candidate) {
  constexpr size_t longestTyped = 64; // the comparison takes the square of the length
  if (misspelt.size() > longestTyped || candidate == misspelt ||
      llvm::AbsoluteDifference(misspelt.size(), candidate.size()) > bestDistance)
    return;
  unsigned distance = misspelt.edit_distance_insensitive(candidate, true, bestDistance + 1);
  // Two letters that changed places are one slip.
  if (distance == 2 && std::ranges::is_permutation(misspelt.lower(), candidate.lower()))
    distance = 1;
  // Ties go by the alphabet, so that the order of a hash table does not show.
  if (distance < bestDistance || (distance == bestDistance && !best.empty() && candidate < best)) {
    best = candidate;
    bestDistance = distance;
  }
}

Hint NearestName::hint() const {
  if (best.empty())
    return {};
  Hint hint("did you mean '" + best + "'?");
  hint.misspelt = misspelt;
  hint.replacement = best;
  return hint;
}

} // namespace omasm
