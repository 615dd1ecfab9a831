// Debuggers and linkers expect what compilers give them: a table for each procedure, from one file,
// that starts at a symbol. So a new table begins wherever the procedure or the file changes.
#include "Output/Coff/LineTables.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/DebugInfo/CodeView/DebugChecksumsSubsection.h"
#include "llvm/DebugInfo/CodeView/DebugLinesSubsection.h"
#include "llvm/DebugInfo/CodeView/DebugStringTableSubsection.h"

namespace omasm {
namespace {

using namespace llvm::codeview;

class LineTables {
public:
  LineTables(const Module &module, DebugSections &sections)
      : module(module), debug(module.debug), sections(sections), hasChecksum(debug.files.size()) {}

  void write();

private:
  void addChecksum(uint32_t index);
  void writeTable(ArrayRef<DebugData::Line> lines, uint32_t end);

  const Module &module;
  const DebugData &debug;
  DebugSections &sections;
  DebugStringTableSubsection strings;
  DebugChecksumsSubsection checksums{strings};
  llvm::BitVector hasChecksum;
};

/// Only the files that have code get one, which spares the large headers.
void LineTables::addChecksum(uint32_t index) {
  if (hasChecksum[index])
    return;
  hasChecksum.set(index);
  const DebugData::File &file = debug.files[index];
  const bool isMd5 = debug.checksum == Checksum::Md5;
  checksums.addChecksum(file.path, isMd5 ? FileChecksumKind::MD5 : FileChecksumKind::SHA256,
                        file.checksum());
}

void LineTables::writeTable(ArrayRef<DebugData::Line> lines, uint32_t end) {
  const SectionOffset start = lines.front().place;
  addChecksum(lines.front().file);
  DebugLinesSubsection table(checksums, strings);
  table.setCodeSize(end - start.offset);
  table.createBlock(debug.files[lines.front().file].path);
  for (const DebugData::Line &line : lines) {
    const uint32_t number = std::min<uint32_t>(line.number, LineInfo::StartLineMask);
    table.addLineInfo(line.place.offset - start.offset, LineInfo(number, number, true));
  }
  DebugSection section = sections.describing(start.section);
  const uint32_t offset = section.add(table);
  section.relocateAddress(offset, sections.symbolAt(start), 0);
}

void LineTables::write() {
  if (debug.lines.empty())
    return;
  std::vector<SectionOffset> borders;
  for (const DebugData::Procedure &procedure : debug.procedures) {
    const SectionOffset start = procedure.label.place;
    borders.insert(borders.end(), {start, {start.section, start.offset + procedure.size}});
  }
  llvm::sort(borders);

  sections.main().reserve(debug.lines.size() * sizeof(LineNumberEntry) * 5 / 4);
  for (ArrayRef<DebugData::Line> rest = debug.lines; !rest.empty();) {
    const DebugData::Line &first = rest.front();
    SectionOffset end{first.place.section, module.sections[first.place.section].size};
    if (const auto border = llvm::upper_bound(borders, first.place); border != borders.end())
      end = std::min(end, *border);
    const ArrayRef<DebugData::Line> table = rest.take_while(
        [&](const DebugData::Line &line) { return line.place < end && line.file == first.file; });
    assert(!table.empty() && "every line has code");
    rest = rest.drop_front(table.size());
    if (!rest.empty())
      end = std::min(end, rest.front().place);
    writeTable(table, end.offset);
  }
  sections.main().add(checksums);
  sections.main().add(strings);
}

} // namespace

void addLineTables(const Module &module, DebugSections &sections) {
  LineTables(module, sections).write();
}

} // namespace omasm
