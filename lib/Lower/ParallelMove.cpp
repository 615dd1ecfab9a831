#include "Lower/ParallelMove.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

#include <cassert>

namespace omasm {

SmallVector<MoveStep, 8> sequenceMoves(ArrayRef<Move> moves, ArrayRef<Register> spare) {
  RegisterSet destinations;
  RegisterSet taken;
  for (const Move &move : moves) {
    assert(!destinations.contains(move.destination) && "two values for one register");
    destinations |= move.destination;
    taken |= move.reads | move.destination;
  }

  auto pending = llvm::to_vector<8>(llvm::seq(moves.size()));
  const auto findReader = [&](size_t writer) {
    return llvm::find_if(pending, [&](size_t other) {
      return other != writer && moves[other].reads.contains(moves[writer].destination);
    });
  };
  const auto isReady = [&](size_t move) { return findReader(move) == pending.end(); };

  SmallVector<MoveStep, 8> steps;
  SmallVector<MoveStep, 2> reloads;
  while (!pending.empty()) {
    if (const auto *ready = llvm::find_if(pending, isReady); ready != pending.end()) {
      steps.push_back({MoveStep::Kind::Load, *ready, {}});
      pending.erase(ready);
      continue;
    }
    // Every move now has a reader, so going from reader to reader ends up within a cycle.
    const size_t *victim = pending.begin();
    for (size_t hops = 0; hops < pending.size(); ++hops)
      victim = findReader(*victim);
    const auto *unused = llvm::find_if(spare, [&](Register reg) {
      return !taken.contains(reg) && reg.kind == moves[*victim].destination.kind;
    });
    const Register temporary = unused == spare.end() ? Register{} : *unused;
    taken |= temporary;
    steps.push_back({MoveStep::Kind::Spill, *victim, temporary});
    reloads.push_back({MoveStep::Kind::Reload, *victim, temporary});
    pending.erase(victim);
  }
  steps.append(reloads.rbegin(), reloads.rend());
  return steps;
}

} // namespace omasm
