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

bool Segmentation::addToGroup(FrameId group, FrameId segment) {
  FrameId &own = entries[index(segment)].group;
  if (own == FrameId::Usual)
    own = group;
  return own == group;
}

} // namespace omasm
