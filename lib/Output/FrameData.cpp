#include "Output/FrameData.h"

#include "Output/DebugSection.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Endian.h"

namespace omasm {

void addFrameData(const Outline &outline, Module &module) {
  llvm::DenseMap<const Label *, int64_t> ends;
  for (const Outline::Procedure &procedure : outline.procedures)
    ends[procedure.label] = procedure.end.offset();

  Module::Section section{".debug$F", DebugSection::characteristics};
  for (const Outline::Frame &frame : outline.frames) {
    const int64_t start = frame.start.offset();
    section.relocations.push_back(
        {section.size, frame.start.segment->index, RelocationKind::ImageRelative, true});
    std::array<uint8_t, 16> record{};
    llvm::support::endian::write32le(record.data(), start);
    llvm::support::endian::write32le(&record[4], std::max(ends[frame.procedure], start) - start);
    llvm::support::endian::write64le(&record[8], frame.fields);
    llvm::append_range(section.bytes, record);
    section.size += record.size();
  }
  module.sections.push_back(std::move(section));
}

} // namespace omasm
