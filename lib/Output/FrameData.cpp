#include "Output/FrameData.h"

#include "Output/DebugSection.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Endian.h"

namespace omasm {

void addFrameData(const DebugInfo &debugInfo, Module &module) {
  llvm::DenseMap<const Label *, int64_t> ends;
  for (const DebugInfo::Procedure &procedure : debugInfo.procedures)
    ends[procedure.label] = procedure.end.offset();

  Module::Section section{".debug$F", DebugSection::characteristics};
  for (const DebugInfo::Frame &frame : debugInfo.frames) {
    const int64_t start = frame.start.offset();
    section.relocations.push_back(
        {0, section.size, frame.start.segment->index, RelocationKind::ImageRelative, true});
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
