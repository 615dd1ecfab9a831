// Orders the loads of several registers so that they act as if all happened at once.
//
// A load can go ahead once no other that is still to come reads its destination. If none can, some
// wait for each other in a cycle, as in `rcx <- rdx, rdx <- [rcx]`. One value is then set aside,
// which ends its reads, and goes to its destination after all the others.
#pragma once

#include "Model/RegisterSet.h"

namespace omasm {

struct Move {
  Register destination;
  RegisterSet reads; // by its source, which may be an address of two registers
};

struct MoveStep {
  enum class Kind : uint8_t {
    Load,   // destination <- source
    Spill,  // temporary <- source
    Reload, // destination <- temporary
  };

  Kind kind;
  size_t move;        // an index
  Register temporary; // none for the top of the stack
};

/// The destinations must differ. Those of `spare` that no move names serve as temporaries.
SmallVector<MoveStep, 8> sequenceMoves(ArrayRef<Move> moves, ArrayRef<Register> spare);

} // namespace omasm
