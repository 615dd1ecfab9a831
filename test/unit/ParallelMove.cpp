#include "Lower/ParallelMove.h"

#include "llvm/ADT/STLExtras.h"

#include <doctest/doctest.h>

#include <array>
#include <numeric>
#include <random>

using namespace omasm;

namespace {

constexpr uint8_t registerCount = 8;
using RegisterFile = std::array<uint64_t, registerCount>;

Register numbered(unsigned number) { return reg::general(number, 8); }

/// Stands for a source: it differs from move to move, and with each register that it reads.
uint64_t sourceValue(size_t index, const Move &move, const RegisterFile &registers) {
  uint64_t value = index;
  for (uint8_t number = 0; number < registerCount; ++number)
    if (move.reads.contains(numbered(number)))
      value = (value * 0x9E37'79B9'7F4A'7C15) + registers[number];
  return value;
}

RegisterFile runSteps(ArrayRef<Move> moves, ArrayRef<MoveStep> steps, RegisterFile registers) {
  SmallVector<uint64_t> stack;
  for (const MoveStep &step : steps) {
    const Move &move = moves[step.move];
    const uint64_t source = sourceValue(step.move, move, registers);
    if (step.kind == MoveStep::Kind::Load)
      registers[move.destination.number] = source;
    else if (step.kind == MoveStep::Kind::Spill && step.temporary)
      registers[step.temporary.number] = source;
    else if (step.kind == MoveStep::Kind::Spill)
      stack.push_back(source);
    else if (step.temporary)
      registers[move.destination.number] = registers[step.temporary.number];
    else
      registers[move.destination.number] = stack.pop_back_val();
  }
  CHECK(stack.empty());
  return registers;
}

} // namespace

TEST_CASE("a parallel move acts as if all its loads happened at once") {
  std::mt19937_64 dice(1);
  unsigned throughStack = 0;
  unsigned throughRegister = 0;
  for (unsigned round = 0; round < 3000; ++round) {
    CAPTURE(round);
    std::array<uint8_t, registerCount> order{};
    std::iota(order.begin(), order.end(), 0);
    llvm::shuffle(order.begin(), order.end(), dice);
    SmallVector<Move> moves;
    for (const uint8_t destination : ArrayRef(order).take_front(dice() % 7)) {
      moves.push_back({numbered(destination), {}});
      for (uint64_t reads = dice() % 3; reads > 0; --reads)
        moves.back().reads |= numbered(dice() % registerCount);
    }
    SmallVector<Register> spare;
    RegisterFile before{};
    for (uint8_t number = 0; number < registerCount; ++number) {
      before[number] = dice();
      if (dice() % 2 == 0)
        spare.push_back(numbered(number));
    }

    const auto steps = sequenceMoves(moves, spare);
    const RegisterFile after = runSteps(moves, steps, before);
    RegisterSet mayChange(spare);
    for (auto [index, move] : llvm::enumerate(moves)) {
      REQUIRE(after[move.destination.number] == sourceValue(index, move, before));
      mayChange |= move.destination;
    }
    for (uint8_t number = 0; number < registerCount; ++number)
      if (!mayChange.contains(numbered(number)))
        REQUIRE(after[number] == before[number]);
    for (const MoveStep &step : steps)
      if (step.kind == MoveStep::Kind::Spill)
        ++(step.temporary ? throughRegister : throughStack);
  }
  CHECK(throughStack > 0);
  CHECK(throughRegister > 0);
}

TEST_CASE("only a cycle costs an extra step") {
  const Move first{numbered(1), numbered(0)};
  const Move second{numbered(2), numbered(1)};
  const Move closing{numbered(0), numbered(2)};
  const Move outside{numbered(3), numbered(0)};
  CHECK(sequenceMoves({first, second}, {}).size() == 2);
  CHECK(sequenceMoves({outside, first, second, closing}, {}).size() == 5);
}
