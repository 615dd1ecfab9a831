// Segments, and places in them.
//
// A segment is a run of finished bytes with fragments among them whose size is not yet known:
// jumps, alignments, statements that wait for a definition. A place counts the finished bytes and
// the fragments before it, so it stays right however the fragments change.
#pragma once

#include "Basic/Identifiers.h"
#include "Basic/Machine.h"

#include <string>
#include <vector>

namespace omasm {

struct Label;

struct Segment {
  enum class Contents : uint8_t { Data, Code, Uninitialized };

  std::string name;
  std::string sectionName; // in the object file
  std::string className;
  unsigned index = 0;
  Mode mode = Mode::Bits32;
  Contents contents = Contents::Data;
  bool isReadOnly = false;
  bool warnsOfStores = false;     // READONLY, .CONST, or code under OPTION READONLY
  bool holdsInstructions = false; // so ALIGN pads it as code, whatever its class
  uint32_t alignment = 16;
  uint32_t characteristics = 0; // those that SEGMENT names
  Label *start = nullptr;
  /// For each count of fragments, the total size of that many.
  std::vector<int32_t> shifts{0};
};

struct Place {
  Segment *segment = nullptr;
  uint32_t fragments = 0;
  int32_t bytes = 0;

  bool operator==(const Place &) const = default;
  /// From the start of the segment. It is final only once the layout is.
  int64_t offset() const { return int64_t{bytes} + segment->shifts[fragments]; }
};

} // namespace omasm
