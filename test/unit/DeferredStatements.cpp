// Statements that wait for a definition or for the layout.
#include "Bench.h"
#include "Expr/Messages.h"

#include <doctest/doctest.h>

using namespace omasm;
using test::Bench;

namespace {

/// Attempts a statement like BYTE, and counts its runs.
void defineByte(Bench &bench, StringRef expression, unsigned &runs) {
  bench.deferred.attempt(bench.tokens(expression), [&](Evaluation &evaluation, Cursor tokens) {
    ++runs;
    const Value value = evaluation.parse(tokens);
    bench.emitter.chunk().appendInteger(value.number, 1);
  });
}

/// Attempts a statement that emits as many bytes as an expression says.
void reserve(Bench &bench, StringRef expression) {
  bench.deferred.attempt(bench.tokens(expression), [&](Evaluation &evaluation, Cursor tokens) {
    const Value value = evaluation.parse(tokens);
    bench.fill(value.isUnknown ? 0 : value.number);
  });
}

uint8_t deferredByte(const Bench &bench) {
  return bench.section.fragments.front().deferred->chunk.bytes.front();
}

} // namespace

TEST_CASE("a statement that is certain runs once and leaves no fragment") {
  Bench bench;
  unsigned runs = 0;
  defineByte(bench, "6 * 7", runs);
  bench.settle();
  CHECK(runs == 1);
  CHECK(bench.section.fragments.empty());
  CHECK(bench.section.chunk.bytes.front() == 42);
}

TEST_CASE("a forward reference takes its bytes back, and is finished after the source") {
  Bench bench;
  unsigned runs = 0;
  bench.defineLabel("first");
  defineByte(bench, "last - first", runs);
  CHECK(bench.section.chunk.size() == 0);
  CHECK(bench.emitter.here().offset() == 1);
  bench.fill(9);
  bench.defineLabel("last");
  bench.settle();
  CHECK(bench.reported.empty());
  CHECK(deferredByte(bench) == 10);
}

TEST_CASE("a distance over a jump is that of the final layout") {
  Bench bench;
  unsigned runs = 0;
  Label &target = bench.emitter.newLabel();
  defineByte(bench, "last - first", runs);
  bench.defineLabel("first");
  bench.jump(target);
  bench.placeHere(target);
  bench.defineLabel("last");
  bench.settle();
  CHECK(deferredByte(bench) == 2);
}

TEST_CASE("$ is the place of the statement, whenever that is run") {
  Bench bench;
  unsigned runs = 0;
  bench.fill(3);
  defineByte(bench, "last - $", runs);
  bench.fill(4);
  bench.defineLabel("last");
  bench.fill(20);
  bench.settle();
  CHECK(deferredByte(bench) == 5);
}

TEST_CASE("a name that is never defined is reported once, and only at the end") {
  Bench bench;
  unsigned runs = 0;
  defineByte(bench, "missing", runs);
  CHECK(bench.reported.empty());
  bench.settle();
  CHECK(bench.reported == std::vector{msg::undefinedSymbol.code});
}

TEST_CASE("a mistake of the first pass is thrown at once, and leaves nothing") {
  Bench bench;
  const auto emitThenFail = [&](Evaluation &, Cursor tokens) {
    bench.fill(4);
    tokens.reject();
  };
  CHECK_THROWS_AS(bench.deferred.attempt(bench.tokens(","), emitThenFail), Error);
  CHECK(bench.emitter.here().offset() == 0);
  CHECK(bench.deferred.size() == 0);
}

TEST_CASE("a size that depends on itself settles if it can, and is an error if it cannot") {
  Bench bench;
  bench.defineLabel("first");
  SUBCASE("it has a fixed point") {
    reserve(bench, "4 + (last - first) / 2");
    const Label &last = bench.defineLabel("last");
    bench.settle();
    CHECK(last.place.offset() == 7);
  }
  SUBCASE("it goes back and forth") {
    reserve(bench, "1 - (last - first)");
    bench.defineLabel("last");
    CHECK_THROWS_AS(bench.settle(), Error);
  }
}
