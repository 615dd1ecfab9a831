#include "Names.h"

#include <doctest/doctest.h>

using namespace omasm;
using test::Names;

TEST_CASE_FIXTURE(Names, "case counts only when asked to") {
  identifiers.setCaseSensitive(false);
  CHECK(identifiers.intern("Total") == identifiers.intern("TOTAL"));
  identifiers.setCaseSensitive(true);
  CHECK(identifiers.intern("Count") != identifiers.intern("COUNT"));
  CHECK(identifiers.intern("EaX")->reg == identifiers.intern("eax")->reg);
}

TEST_CASE_FIXTURE(Names, "a difference at any position makes another name") {
  const std::string name(50, 'a');
  for (size_t at = 0; at < name.size(); ++at) {
    std::string changed = name;
    changed[at] = 'b';
    CHECK(identifiers.intern(changed) != identifiers.intern(name));
    CHECK(identifiers.intern(name.substr(0, at) + "a")->spelling().size() == at + 1);
  }
}

TEST_CASE_FIXTURE(Names, "entries stay where they are as the table grows") {
  std::vector<const Identifier *> entries(100'000);
  for (size_t i = 0; i < entries.size(); ++i)
    entries[i] = identifiers.intern("name" + Twine(i));
  size_t found = 0;
  for (size_t i = 0; i < entries.size(); ++i)
    found += identifiers.intern("name" + Twine(i)) == entries[i];
  CHECK(found == entries.size());
}

TEST_CASE("where case counts, every spelling of a name is a name of its own") {
  omasm::test::Names names;
  names.identifiers.setCaseSensitive(true);
  const auto spelt = [&](unsigned capitals) {
    std::string text;
    for (unsigned at = 0; at < 12; ++at)
      text += (capitals >> at) & 1 ? 'Q' : 'q';
    return names.identifiers.intern(text);
  };
  std::vector<omasm::Identifier *> first;
  first.reserve(4096);
  for (unsigned capitals = 0; capitals < 4096; ++capitals)
    first.push_back(spelt(capitals));
  for (unsigned capitals = 1; capitals < 4096; ++capitals) {
    REQUIRE(spelt(capitals) == first[capitals]);
    REQUIRE(first[capitals] != first[capitals - 1]);
  }
}
