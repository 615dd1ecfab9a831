// A procedure that is being assembled.
#pragma once

#include "Lower/Unwind.h"

namespace omasm {

struct Procedure {
  Label *label;
  SmallVector<Register, 4> savedRegisters;
  SmallVector<Local *, 8> parameters;
  SmallVector<Local *, 8> locals;
  std::string prologueArguments;
  bool forcesFrame = false; // by one of those
  uint32_t localSize = 0;
  Place body;                        // after the prologue
  FrameNotes *unwindFrame = nullptr; // if it has FRAME

  const Signature &signature() const { return *label->signature(); }
  bool needsFrame() const { return !parameters.empty() || !locals.empty() || forcesFrame; }
  bool needsEpilogue() const { return needsFrame() || !savedRegisters.empty(); }
};

} // namespace omasm
