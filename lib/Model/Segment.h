// Segments, and places in them.
//
// A segment is a run of finished bytes with fragments among them whose size is not yet known:
// jumps, alignments, statements that wait for a definition. A place counts the finished bytes and
// the fragments before it, so it stays right however the fragments change.
#pragma once

#include "Basic/Identifiers.h"
#include "Basic/Machine.h"

#include "llvm/ADT/BitmaskEnum.h"

#include <optional>
#include <string>
#include <vector>

namespace omasm {

struct Label;

LLVM_ENABLE_BITMASK_ENUMS_IN_NAMESPACE();

/// The sections for which every object format has a name of its own.
enum class StandardSection : uint8_t { None, Text, Data, ReadOnlyData, Bss };

/// What a linker does with the segments of one name and class.
enum class CombineType : uint8_t {
  Private, // keeps them apart
  Public,  // joins them
  Stack,   // joins them, and starts the program's stack at their end
  Common,  // lays them over one another
  Memory,  // joins them, as Public does
};

enum class SectionAttributes : uint8_t {
  None = 0,
  Read = 1 << 0,
  Write = 1 << 1,
  Execute = 1 << 2,
  Shared = 1 << 3,
  NotPaged = 1 << 4,
  NotCached = 1 << 5,
  Discardable = 1 << 6,
  LinkerInfo = 1 << 7, // for the linker to read, and not for the image
  LLVM_MARK_AS_BITMASK_ENUM(LinkerInfo)
};

/// What an offset counts from. Segmentation gives out those that have names.
enum class FrameId : uint16_t {
  Usual, // the group of the label's segment, if that is in one
  Own,   // the label's segment
  Flat,
  FirstNamed,
};

/// What the source says of a segment, and what follows from that.
struct SegmentTraits {
  enum class Contents : uint8_t { Data, Code, Uninitialized };

  std::string name;
  std::string alias; // its name in the object file, if ALIAS gives one
  std::string className;
  Mode mode = Mode::Bits32;
  StandardSection standard = StandardSection::None; // by its name, up to any $
  Contents contents = Contents::Data;
  SectionAttributes namedAttributes = SectionAttributes::None;
  bool isReadOnly = false;
  bool warnsOfStores = false; // READONLY, .CONST, or code under OPTION READONLY
  uint32_t alignment = 16;
  CombineType combine = CombineType::Private;
  std::optional<uint16_t> paragraph; // AT

  /// It only names places in memory, up to 4 GiB. Its offsets wrap around, so half are negative.
  bool mapsMemory() const { return paragraph && mode == Mode::Bits32; }

  /// Those that SEGMENT names or, if it names none, the usual ones.
  SectionAttributes attributes() const {
    using enum SectionAttributes;
    if (namedAttributes != None)
      return namedAttributes;
    if (contents == Contents::Code)
      return Read | Execute;
    return isReadOnly ? Read : Read | Write;
  }
};

struct Segment : SegmentTraits {
  unsigned index = 0;
  bool holdsInstructions = false; // so ALIGN pads it as code, whatever its class
  FrameId frame = FrameId::Usual; // once something has named it as one
  Label *start = nullptr;
  Label *limit = nullptr; // after the last byte, as of its latest ENDS; only in segmented formats
  /// For each count of fragments, the total size of that many.
  std::vector<int32_t> shifts{0};
};

struct Place {
  Segment *segment = nullptr;
  uint32_t fragments = 0;
  int32_t bytes = 0;

  bool operator==(const Place &) const = default;
  /// From the start of the segment. It is final only once the layout is.
  int64_t offset() const {
    assert(segment && fragments < segment->shifts.size());
    return int64_t{bytes} + segment->shifts[fragments];
  }
};

/// It is 0 if an ORG or a change of segment has put `to` anywhere but after `from`.
inline uint32_t bytesBetween(Place from, Place to) {
  return from.segment == to.segment ? std::max<int64_t>(to.offset() - from.offset(), 0) : 0;
}

} // namespace omasm
