#include "Output/Stretches.h"

#include <map>

namespace omasm {
namespace {

void sortRelocations(Module::Section &section) {
  assert(section.frames.size() == section.relocations.size());
  if (std::ranges::is_sorted(section.relocations, {}, &Module::Relocation::offset))
    return; // as they are unless an ORG goes back
  std::map<uint32_t, std::pair<Module::Relocation, AddressFrame>> byOffset;
  for (const auto &[relocation, frame] : llvm::zip_equal(section.relocations, section.frames))
    byOffset.try_emplace(relocation.offset, relocation, frame);
  assert(byOffset.size() == section.relocations.size() && "overwritten fields have been dropped");
  llvm::copy(llvm::make_first_range(llvm::make_second_range(byOffset)),
             section.relocations.begin());
  llvm::copy(llvm::make_second_range(llvm::make_second_range(byOffset)), section.frames.begin());
}

/// Goes through one section, a part at a time.
class StretchCutter {
public:
  StretchCutter(const Module::Section &section, uint32_t index, uint32_t longest)
      : section(section), index(index), longest(longest), gaps(section.gaps) {}

  void cutUpTo(uint32_t end, std::vector<Stretch> &stretches) {
    end = std::min<size_t>(end, section.bytes.size());
    while (offset < end) {
      if (!gaps.empty() && gaps.front().begin <= offset)
        offset = std::max(offset, gaps.consume_front().end);
      else
        stretches.push_back(take(gaps.empty() ? end : std::min(end, gaps.front().begin)));
    }
  }

private:
  Stretch take(uint32_t limit) {
    const uint32_t begin = offset;
    const uint32_t first = nextRelocation;
    offset += std::min(limit - begin, longest);
    for (; nextRelocation != section.relocations.size(); ++nextRelocation) {
      const Module::Relocation &relocation = section.relocations[nextRelocation];
      const uint32_t fieldEnd = relocation.offset + fieldSize(relocation.kind);
      if (relocation.offset >= offset)
        break;
      if (fieldEnd - begin > longest) {
        offset = relocation.offset;
        break;
      }
      offset = std::max(offset, fieldEnd);
    }
    return {index, {begin, offset}, {first, nextRelocation}};
  }

  const Module::Section &section;
  uint32_t index;
  uint32_t longest;
  ArrayRef<Module::Range> gaps; // those to come
  uint32_t offset = 0;
  uint32_t nextRelocation = 0;
};

} // namespace

std::vector<Stretch> writtenStretches(Module &module, uint32_t longest) {
  std::vector<StretchCutter> cutters;
  for (auto [index, section] : llvm::enumerate(module.sections)) {
    sortRelocations(section);
    cutters.emplace_back(section, index, longest);
  }
  std::vector<Stretch> stretches;
  for (const auto [section, offset] : module.departures)
    cutters[section].cutUpTo(offset, stretches);
  for (StretchCutter &cutter : cutters)
    cutter.cutUpTo(UINT32_MAX, stretches);
  return stretches;
}

} // namespace omasm
