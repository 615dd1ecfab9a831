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
  bool forcesFrame = false;    // by one of those
  bool loadsDataGroup = false; // by another, in 16-bit code
  uint32_t localSize = 0;
  Place body;                        // after the prologue
  FrameNotes *unwindFrame = nullptr; // if it has FRAME, or an UnwoundFrame
  const CallingConvention *convention = nullptr;

  // These are for 64-bit high-level code.
  bool mayBeGenerated = false;             // its names are laid out for an UnwoundFrame
  bool isGenerated = false;                // it has one
  bool mayBeLeaf = false;                  // so far
  uint32_t alignment = 0;                  // the most that a local needs
  Constant *frameSize = nullptr;           // of that, below the frame pointer
  SmallVector<const Local *, 0> placeless; // parameters that stay in their registers
  PlainText::Slot headerSlot = 0;
  PlainText::Slot innerSlot = 0; // for the header of an inner procedure that has the body
  const Identifier *handler = nullptr;
  std::vector<std::string> declarators; // for /EP, of the parameters and then the locals

  const Signature &signature() const { return *label->signature(); }
  bool needsFrame() const { return !parameters.empty() || !locals.empty() || forcesFrame; }
  bool needsEpilogue() const { return needsFrame() || !savedRegisters.empty(); }
  /// A LOCAL that has failed may have taken room all the same.
  StackFrame frame() const { return {needsFrame(), needsFrame() ? localSize : 0, savedRegisters}; }
};

} // namespace omasm
