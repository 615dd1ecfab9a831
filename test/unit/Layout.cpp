// The sizes that jumps and alignments get.
#include "Bench.h"

#include <doctest/doctest.h>

#include <random>

using namespace omasm;
using test::Bench;

namespace {

int32_t sizeOfJumpOver(unsigned bytes) {
  Bench bench;
  Label &target = bench.emitter.newLabel();
  bench.jump(target);
  bench.fill(bytes);
  bench.placeHere(target);
  bench.settle();
  return bench.section.fragments.front().size;
}

int32_t sizeOfJumpBackOver(unsigned bytes) {
  Bench bench;
  const Label &target = bench.placeHere(bench.emitter.newLabel());
  bench.fill(bytes);
  bench.jump(target);
  bench.settle();
  return bench.section.fragments.front().size;
}

/// From the end of a jump to its target, with the layout as it is.
int64_t displacement(Section &section, uint32_t index) {
  const Fragment &jump = section.fragments[index];
  const Place end{&section, index + 1, static_cast<int32_t>(jump.position)};
  return jump.target->place.offset() - end.offset();
}

/// Emits jumps at random among random runs of bytes, and with `alignments` among ALIGNs too.
void emitAtRandom(Bench &bench, std::mt19937 &random, bool alignments) {
  std::vector<Label *> labels(40);
  for (Label *&label : labels)
    label = &bench.emitter.newLabel();
  for (size_t index = 0; index < labels.size(); ++index) {
    if (alignments && random() % 4 == 0)
      bench.emitter.align(16);
    bench.placeHere(*labels[index]);
    bench.fill(random() % 40);
    const size_t target = index + labels.size() - 8 + (random() % 16);
    bench.jump(*labels[target % labels.size()]);
  }
}

} // namespace

TEST_CASE("a jump is short as far as a signed byte reaches") {
  CHECK(sizeOfJumpOver(127) == 2);
  CHECK(sizeOfJumpOver(128) == 5);
  CHECK(sizeOfJumpBackOver(126) == 2);
  CHECK(sizeOfJumpBackOver(127) == 5);
}

TEST_CASE("a jump that shrinks lets the jump over it shrink") {
  Bench bench;
  Label &end = bench.emitter.newLabel();
  bench.jump(end);
  bench.fill(125);
  bench.jump(end);
  bench.placeHere(end);
  bench.settle();
  CHECK(end.place.offset() == 2 + 125 + 2);
}

TEST_CASE("an alignment pads what the jumps before it leave") {
  Bench bench;
  Label &aligned = bench.emitter.newLabel();
  bench.jump(aligned);
  bench.emitter.align(16);
  bench.placeHere(aligned);
  bench.settle();
  CHECK(bench.section.fragments[0].size == 2);
  CHECK(bench.section.fragments[1].size == 14);
}

TEST_CASE("in any layout, a short jump reaches and an alignment aligns") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Bench bench;
    emitAtRandom(bench, random, /*alignments=*/true);
    bench.settle();
    REQUIRE(bench.reported.empty());
    Section &section = bench.section;
    for (uint32_t index = 0; index < section.fragments.size(); ++index) {
      const Fragment &fragment = section.fragments[index];
      if (fragment.kind == Fragment::Kind::Align)
        REQUIRE((fragment.position + section.shifts[index + 1]) % 16 == 0);
      else if (fragment.isShort)
        REQUIRE(llvm::isInt<8>(displacement(section, index)));
    }
  }
}

TEST_CASE("without alignments, no jump is left near that could be short") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Bench bench;
    emitAtRandom(bench, random, /*alignments=*/false);
    bench.settle();
    for (uint32_t index = 0; index < bench.section.fragments.size(); ++index) {
      const Fragment &jump = bench.section.fragments[index];
      const int64_t distance = displacement(bench.section, index);
      // A jump back spans itself.
      const int64_t ifShort = distance < 0 ? distance + jump.size - jump.shortSize() : distance;
      REQUIRE(jump.isShort == llvm::isInt<8>(ifShort));
    }
  }
}
