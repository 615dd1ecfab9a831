#include "Basic/NearestName.h"

#include <doctest/doctest.h>

using namespace omasm;

static std::string suggest(StringRef misspelt, ArrayRef<StringRef> candidates) {
  NearestName nearest(misspelt);
  for (const StringRef candidate : candidates)
    nearest.consider(candidate);
  return nearest.hint().text;
}

TEST_CASE("the nearest name wins, whatever its case") {
  CHECK(suggest("messagebox", {"MessageBeep", "MessageBoxA", "MessageBox"}) ==
        "did you mean 'MessageBox'?");
}

TEST_CASE("two letters that changed places are one slip") {
  CHECK(suggest("mvo", {"mov", "nop"}) == "did you mean 'mov'?");
}

TEST_CASE("a tie does not depend on the order of the candidates") {
  CHECK(suggest("count3", {"count1", "count2"}) == "did you mean 'count1'?");
  CHECK(suggest("count3", {"count2", "count1"}) == "did you mean 'count1'?");
}

TEST_CASE("a far name is no suggestion") { CHECK(suggest("width", {"height", "w"}).empty()); }
