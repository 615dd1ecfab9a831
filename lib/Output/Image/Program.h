// Links one module by itself: gives its names their addresses, and fills in its relocations.
#pragma once

#include "Code/Module.h"

namespace omasm {

/// A real-mode address, with its segment counted from where the program is loaded.
struct FarAddress {
  uint16_t offset = 0;
  uint16_t segment = 0;
};

/// A program as it lies in memory, from address 0 on.
struct Program {
  /// A word to which a loader must add the paragraph at which it has put the program.
  struct SegmentWord {
    FarAddress address;
    SectionOffset place;
  };

  uint64_t origin = 0;        // where the source starts it, after any ORG
  std::vector<uint8_t> bytes; // from `origin` on, as many as the file holds
  uint64_t size = 0;          // from 0, with the uninitialized data at its end
  std::vector<SegmentWord> segmentWords;
  std::optional<FarAddress> entry;
  std::optional<FarAddress> stackTop;
};

Program linkAlone(Module &module);

/// Names a place for a message, as in _TEXT+012h.
std::string describePlace(const Module &module, SectionOffset place);

} // namespace omasm
