#include "Model/Segmentation.h"

#include "Model/Messages.h"

namespace omasm {

FrameId Segmentation::frameNamed(const Identifier &name) {
  if (const auto known = ids.find(&name); known != ids.end())
    return known->second;
  if (entries.size() > UINT16_MAX)
    fail(msg::tooManyFrames);
  const auto frame = static_cast<FrameId>(entries.size());
  entries.push_back({&name});
  ids[&name] = frame;
  if (const Label *label = labelOf(frame); label && label->isSegment)
    label->place.segment->frame = frame;
  return frame;
}

const Label *Segmentation::labelOf(FrameId frame) const {
  const Identifier *name = entries[index(frame)].name;
  return name ? dyn_cast_or_null<Label>(name->symbol) : nullptr;
}

/// The frame of a label that ASSUME named before its definition is its group, or else its segment.
bool Segmentation::reaches(FrameId frame, const Segment &segment) const {
  if (frame < FrameId::FirstNamed)
    return false;
  if (frame == segment.frame || frame == groupOf(segment))
    return true;
  const Label *label = labelOf(frame);
  const Segment *home = label && !label->isSegment ? homeOf(*label) : nullptr;
  if (!home)
    return false;
  return home == &segment ||
         (groupOf(*home) != FrameId::Usual && groupOf(*home) == groupOf(segment));
}

bool Segmentation::addToGroup(FrameId group, FrameId segment) {
  FrameId &own = entries[index(segment)].group;
  if (own == FrameId::Usual)
    own = group;
  return own == group;
}

} // namespace omasm
