// A procedure that is being assembled.
#pragma once

#include "Lower/FrameBuilder.h"
#include "Lower/Unwind.h"
#include "Model/CallingConvention.h"

namespace omasm {

struct Procedure {
  Label *label;
  CallLayout layout; // of its parameters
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
  StackFrame frame() const { return {needsFrame(), localSize, savedRegisters}; }
};

} // namespace omasm
