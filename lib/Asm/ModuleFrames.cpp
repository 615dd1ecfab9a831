#include "Asm/ModuleFrames.h"

namespace omasm {

using FrameKind = AddressFrame::Kind;

ModuleFrames::ModuleFrames(Context &context, const Emitter &emitter, SymbolResolver &resolver,
                           Module &module)
    : context(context), resolver(resolver) {
  const Segmentation &segmentation = context.segmentation;
  module.hasDosOrder = segmentation.hasDosOrder;
  for (const Place place : segmentation.departures)
    module.departures.push_back({place.segment->index, static_cast<uint32_t>(place.offset())});
  if (context.settings.model == MemoryModel::Flat || segmentation.namesFlat) {
    flatGroup = module.groups.size();
    module.groups.push_back({"FLAT"});
    for (const Section &section : emitter.sections)
      if (context.settings.model == MemoryModel::Flat && section.mode == Mode::Bits32 &&
          segmentation.groupOf(section) == FrameId::Usual)
        module.groups.back().sections.push_back(section.index);
  }
  for (const Label *group : segmentation.groups) {
    groupIndexes[group] = module.groups.size();
    const StringRef name = group->spelling();
    if (name.equals_insensitive("DGROUP"))
      dataGroup = module.groups.size();
    module.groups.push_back(
        {context.settings.caseMap == CaseMap::None ? name.str() : name.upper()});
  }
  for (const Section &section : emitter.sections)
    if (const Label *group = segmentation.labelOf(segmentation.groupOf(section)))
      module.groups[indexOf(*group)].sections.push_back(section.index);
}

/// The group of the label's segment, unless the segment itself is asked for. What lies elsewhere
/// has the frame of its definition, unless its declaration has put it in a segment.
AddressFrame ModuleFrames::unstatedFrame(const Fixup &fixup) const {
  const Segmentation &segmentation = context.segmentation;
  const Label &label = *fixup.label;
  const Segment *home = segmentation.homeOf(label);
  if (label.isGroup || (label.isSegment && fixup.frame != FrameId::Flat))
    return {};
  if (!label.isDefined() && !label.type)
    return {FrameKind::Symbol, resolver.symbolOf(label)};
  const bool isUsuallyFlat =
      context.settings.model == MemoryModel::Flat && context.offsetSizeOf(label) == 4;
  if (flatGroup &&
      (fixup.frame == FrameId::Flat || (fixup.frame == FrameId::Usual && isUsuallyFlat)))
    return {FrameKind::Group, *flatGroup};
  const bool isNearCommunal = label.linkage == Linkage::Common && !label.isFarCommon;
  if (isNearCommunal && dataGroup && fixup.frame == FrameId::Usual &&
      fixup.kind != RelocationKind::SegmentBase)
    return {FrameKind::Group, *dataGroup};
  // A far label is often declared in one segment and defined in another. Not so in a source for
  // MASM 5.1 that has no model.
  const bool trustsDeclaration =
      context.settings.masm51 && context.settings.model == MemoryModel::None;
  if (!label.isDefined() && label.isCode() && label.type->isFar && !trustsDeclaration)
    return {};
  if (!home || (!label.isDefined() && isRelative(fixup.kind)))
    return {};
  const Label *group = segmentation.labelOf(segmentation.groupOf(*home));
  if (group && fixup.frame != FrameId::Own)
    return {FrameKind::Group, indexOf(*group)};
  return label.isDefined() ? AddressFrame() : AddressFrame{FrameKind::Section, home->index};
}

AddressFrame ModuleFrames::entryFrame(const Label &entry) const {
  const AddressFrame frame = frameOf({&entry, 0, RelocationKind::Address16});
  return frame.kind == FrameKind::Group && frame.index == flatGroup ? AddressFrame() : frame;
}

/// As in ml, a label of this module counts from its own segment where any segment is named.
AddressFrame ModuleFrames::frameOf(const Fixup &fixup) const {
  const Segmentation &segmentation = context.segmentation;
  const Label *named = segmentation.labelOf(fixup.frame);
  if (!named)
    return unstatedFrame(fixup);
  if (named->isGroup)
    return {FrameKind::Group, indexOf(*named)};
  const Segment *home = segmentation.homeOf(*named);
  const Label *group =
      home && !named->isSegment ? segmentation.labelOf(segmentation.groupOf(*home)) : nullptr;
  if (group)
    return {FrameKind::Group, indexOf(*group)};
  if (!named->isDefined() && (named == fixup.label || !segmentation.homeOf(*fixup.label)))
    return {};
  if (!home)
    return {FrameKind::Symbol, resolver.symbolOf(*named)};
  return fixup.label->isDefined() ? AddressFrame() : AddressFrame{FrameKind::Section, home->index};
}

} // namespace omasm
