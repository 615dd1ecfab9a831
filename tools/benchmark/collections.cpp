// Times List and Map against the C++ library. The two take turns, and must give the same results.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

using Item = intptr_t;
using Compare = int __stdcall(Item, Item);

extern "C" {
Item appendAll(const Item *numbers, const Item *limit);
Item sortAll(Compare *compare);
Item insertAll(const char *const *keys, const char *const *limit);
Item lookUpAll(const char *const *keys, const char *const *limit);
void freeAll();
}

namespace {

int __stdcall ascending(Item a, Item b) { return (a > b) - (a < b); }
bool isLess(Item a, Item b) { return a < b; }
bool (*volatile opaqueLess)(Item, Item) = isLess; // so that it is not inlined

template <class Work> Item timed(double &least, Work work) {
  const auto start = std::chrono::steady_clock::now();
  const Item result = work();
  const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
  least = std::min(least, taken.count());
  return result;
}

struct Race {
  const char *name;
  double ours = 1e30;
  double theirs = 1e30;

  template <class Ours, class Theirs> void run(Ours withOmasm, Theirs withCpp) {
    const Item ourResult = timed(ours, withOmasm);
    const Item theirResult = timed(theirs, withCpp);
    if (ourResult != theirResult) {
      std::printf("%s: the results differ\n", name);
      std::exit(1);
    }
  }
};

std::vector<const char *> pointersTo(const std::vector<std::string> &keys) {
  std::vector<const char *> pointers;
  for (const std::string &key : keys)
    pointers.push_back(key.c_str());
  return pointers;
}

void measure(size_t count, int rounds) {
  std::mt19937 random(1);
  std::vector<Item> numbers(count);
  std::vector<std::string> keys;
  for (Item &number : numbers) {
    number = static_cast<Item>(random() / 2);
    keys.push_back("key" + std::to_string(number));
  }
  std::vector<std::string> sought = keys;
  std::shuffle(sought.begin(), sought.end(), random);
  const std::vector<const char *> keyTexts = pointersTo(keys);
  const std::vector<const char *> soughtTexts = pointersTo(sought);

  Race append{"append"}, sort{"sort"}, insert{"insert"}, lookUp{"lookup"};
  for (int round = 0; round < rounds; ++round) {
    std::vector<Item> items;
    std::unordered_map<std::string, Item> table;
    append.run([&] { return appendAll(numbers.data(), numbers.data() + count); },
               [&] {
                 for (const Item number : numbers)
                   items.push_back(number);
                 return items.size();
               });
    sort.run([] { return sortAll(ascending); },
             [&] {
               std::sort(items.begin(), items.end(), opaqueLess);
               return items[100];
             });
    insert.run([&] { return insertAll(keyTexts.data(), keyTexts.data() + count); },
               [&] {
                 for (const std::string &key : keys)
                   table[key] = 3;
                 return table.size();
               });
    lookUp.run([&] { return lookUpAll(soughtTexts.data(), soughtTexts.data() + count); },
               [&] {
                 Item sum = 0;
                 for (const std::string &key : sought)
                   sum += table.find(key)->second;
                 return sum;
               });
    freeAll();
  }
  for (const Race &race : {append, sort, insert, lookUp})
    std::printf("%-6s %7u items: %6.1f ns each, C++ %6.1f, ratio %.2f\n", race.name,
                static_cast<unsigned>(count), race.ours / count, race.theirs / count,
                race.ours / race.theirs);
}

} // namespace

int main() {
  measure(10'000, 50);
  measure(100'000, 15);
  measure(1'000'000, 3);
}
