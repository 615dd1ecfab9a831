// Where each section of a module lies in a DOS program, by the rules of Microsoft's 16-bit linker.
#pragma once

#include "Code/Module.h"

namespace omasm {

inline constexpr uint32_t paragraphSize = 16;

/// Addresses count from the start of the program, except that one with AT has its own.
struct ImageLayout {
  struct Placement {
    uint64_t address;
    uint64_t frame; // the address that its offsets count from
  };

  std::vector<Placement> sections;
  std::vector<uint32_t> order; // the sections without AT, from the lowest
  uint64_t size = 0;           // of the program in memory
};

/// Also defines what a linker would: communal variables, and under .DOSSEG _edata and _end.
ImageLayout layOutImage(Module &module);

} // namespace omasm
