#include "Output/Coff/FrameData.h"

#include <map>

namespace omasm {

void addFrameData(Module &module, DebugSections &sections) {
  std::map<std::optional<uint32_t>, TableSection> byGroup;
  for (const DebugData::FramelessCode &code : module.debug.framelessCode) {
    const std::optional<uint32_t> group = module.sections[code.start.section].group;
    const auto [entry, isNew] =
        byGroup.try_emplace(group, module, ".debug$F", DebugSection::attributes, 1, group);
    TableSection table = entry->second;
    table.appendImageOffset(sections.symbolAt(code.start), 0);
    table.appendInteger(code.size);
    table.appendInteger(code.fields);
  }
}

} // namespace omasm
