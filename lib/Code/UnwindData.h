// How to unwind the stack through a procedure, in the terms of its own instructions.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace omasm {

/// What one instruction of a prologue does.
struct UnwindAction {
  enum class Kind : uint8_t {
    Push,
    Allocate,
    SetFramePointer, // to `amount` bytes above the stack pointer
    SaveRegister,    // at `amount` bytes above it
    SaveVector,
    PushMachineFrame, // of an interrupt; `number` tells whether it has an error code
  };

  Kind kind;
  uint8_t number = 0; // of the register, as instructions encode it
  uint32_t amount = 0;

  /// What the amount is a multiple of.
  unsigned unit() const {
    return kind == Kind::SaveVector || kind == Kind::SetFramePointer ? 16 : 8;
  }
};

/// Offsets count from the start of the procedure.
struct UnwindFrame {
  struct Step {
    uint32_t offset; // of the end of the instruction
    UnwindAction action;
  };
  /// The pops, and the return or jump that follows them.
  struct Epilogue {
    uint32_t offset;
    uint32_t size;
  };

  // Indexes in Module::symbols.
  uint32_t procedure;
  std::optional<uint32_t> handler;

  uint32_t size = 0;
  uint32_t prologueSize = 0;
  std::vector<Step> steps;
  std::vector<Epilogue> epilogues; // all of them or none
};

} // namespace omasm
