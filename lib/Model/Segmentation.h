// Frames: what a segment register holds, and so what an offset counts from.
//
// A frame is a segment, a group of segments, or the segment of an external. ASSUME and GROUP may
// name one that is yet to come, so a frame is kept as its name.
#pragma once

#include "Model/Symbol.h"

#include "llvm/ADT/DenseMap.h"

namespace omasm {

class Segmentation {
public:
  FrameId frameNamed(const Identifier &name);
  /// Null for a frame without a name, and for one whose name is no label so far.
  const Label *labelOf(FrameId frame) const;

  /// Tells a new segment of the frame that has been waiting for it, if one has.
  void noteSegment(const Identifier &name, Segment &segment) const {
    segment.frame = ids.lookup(&name);
  }
  /// False if the segment is in another group.
  bool addToGroup(FrameId group, FrameId segment);
  /// FrameId::Usual if it is in none.
  FrameId groupOf(const Segment &segment) const { return entries[index(segment.frame)].group; }
  bool reaches(FrameId frame, const Segment &segment) const;

  /// An external that is declared within a segment is taken to lie there.
  void noteHome(const Label &external, const Segment &segment) { homes[&external] = &segment; }
  /// Null if that is not known.
  const Segment *homeOf(const Label &label) const {
    return label.isDefined() ? label.place.segment : homes.lookup(&label);
  }

  std::vector<const Label *> groups; // in the order of their definition
  std::vector<Place> departures;     // where the source turned to another segment
  bool namesFlat = false;            // which makes it a group in any model
  bool hasDosOrder = false;          // .DOSSEG

private:
  struct Entry {
    const Identifier *name = nullptr;
    FrameId group = FrameId::Usual;
  };

  static size_t index(FrameId frame) { return static_cast<size_t>(frame); }

  SmallVector<Entry, 4> entries = SmallVector<Entry, 4>(index(FrameId::FirstNamed));
  llvm::DenseMap<const Identifier *, FrameId> ids;
  llvm::DenseMap<const Label *, const Segment *> homes;
};

} // namespace omasm
