// Debuggers and linkers expect what compilers give them: a table for each procedure, from one file,
// that starts at a symbol. So a new table begins wherever the procedure or the file changes.
#include "Output/LineTables.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/DebugInfo/CodeView/DebugChecksumsSubsection.h"
#include "llvm/DebugInfo/CodeView/DebugLinesSubsection.h"
#include "llvm/DebugInfo/CodeView/DebugStringTableSubsection.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MD5.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA256.h"

#include <numeric>

namespace omasm {
namespace {

using namespace llvm::codeview;

using Address = std::pair<uint32_t, uint32_t>; // a section and an offset

Address addressOf(Place place) { return {place.segment->index, place.offset()}; }

struct Row {
  Address address;
  uint32_t order; // of rows at one address, only the last has code
  uint32_t file;
  uint32_t number;
};

/// In the order of their addresses, without those that have no code.
ArrayRef<Row> sortedRows(const DebugInfo &debugInfo, const Module &module, Arena &arena) {
  std::vector<size_t> next(module.sections.size());
  for (const DebugInfo::Line &line : debugInfo.lines)
    ++next[line.place.segment->index];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), size_t{0});
  MutableArrayRef<Row> rows(arena.allocate<Row>(debugInfo.lines.size()), debugInfo.lines.size());
  for (const auto &[order, line] : llvm::enumerate(debugInfo.lines))
    rows[next[line.place.segment->index]++] = {addressOf(line.place), static_cast<uint32_t>(order),
                                               line.file, line.number};
  if (!std::ranges::is_sorted(rows, {}, &Row::address)) // only after an ORG
    std::ranges::sort(rows, {}, [](const Row &row) { return std::pair(row.address, row.order); });

  size_t kept = 0;
  for (const Row &row : rows) {
    kept -= kept != 0 && rows[kept - 1].address == row.address;
    if (row.address.second < module.sections[row.address.first].size)
      rows[kept++] = row;
  }
  return rows.take_front(kept);
}

class LineTables {
public:
  LineTables(Context &context, Module &module, DebugSection &section);
  void write();

private:
  StringRef pathOf(uint32_t file);
  uint32_t symbolAt(Address address);
  void writeTable(ArrayRef<Row> rows, uint32_t end);

  Context &context;
  Module &module;
  DebugSection &section;
  DebugStringTableSubsection strings;
  DebugChecksumsSubsection checksums{strings};
  std::vector<std::string> paths;
  llvm::DenseMap<Address, uint32_t> symbols;
};

LineTables::LineTables(Context &context, Module &module, DebugSection &section)
    : context(context), module(module), section(section), paths(context.sources.files().size()) {
  using enum Module::Symbol::Kind;
  for (const auto &[index, symbol] : llvm::enumerate(module.symbols))
    if (symbol.kind == Public || symbol.kind == Private)
      symbols.try_emplace({symbol.index, symbol.value}, index);
}

/// Only the files that have code get a checksum, which spares the large headers.
StringRef LineTables::pathOf(uint32_t file) {
  if (!paths[file].empty())
    return paths[file];
  const SourceFile &source = *context.sources.files()[file];
  SmallString<256> path(source.path);
  if (!context.options.pathsAsGiven && !llvm::sys::fs::make_absolute(path))
    llvm::sys::path::remove_dots(path, /*remove_dot_dot=*/true);
  const ArrayRef<uint8_t> bytes = llvm::arrayRefFromStringRef(source.bytes);
  if (context.options.checksum == Checksum::Md5)
    checksums.addChecksum(path, FileChecksumKind::MD5, llvm::MD5::hash(bytes));
  else
    checksums.addChecksum(path, FileChecksumKind::SHA256, llvm::SHA256::hash(bytes));
  return paths[file] = path.str();
}

uint32_t LineTables::symbolAt(Address address) {
  const auto [entry, isNew] = symbols.try_emplace(address, module.symbols.size());
  if (isNew)
    module.symbols.push_back(
        {.name = context.arena.copy("$$" + llvm::utohexstr(entry->second, false, 6)),
         .kind = Module::Symbol::Kind::Private,
         .index = address.first,
         .value = address.second});
  return entry->second;
}

void LineTables::writeTable(ArrayRef<Row> rows, uint32_t end) {
  const Address start = rows.front().address;
  DebugLinesSubsection table(checksums, strings);
  table.setCodeSize(end - start.second);
  table.createBlock(pathOf(rows.front().file));
  for (const Row &row : rows) {
    const uint32_t number = std::min<uint32_t>(row.number, LineInfo::StartLineMask);
    table.addLineInfo(row.address.second - start.second, LineInfo(number, number, true));
  }
  section.relocate(section.add(table), symbolAt(start), /*toSection=*/false);
}

void LineTables::write() {
  std::vector<Address> borders;
  for (const DebugInfo::Procedure &procedure : context.debugInfo.procedures)
    borders.insert(borders.end(), {addressOf(procedure.label->place), addressOf(procedure.end)});
  llvm::sort(borders);

  const ArrayRef<Row> all = sortedRows(context.debugInfo, module, context.arena);
  section.reserve(all.size() * sizeof(LineNumberEntry) * 5 / 4);
  for (ArrayRef<Row> rows = all; !rows.empty();) {
    const Row &first = rows.front();
    Address end{first.address.first, module.sections[first.address.first].size};
    if (const auto border = llvm::upper_bound(borders, first.address); border != borders.end())
      end = std::min(end, *border);
    const ArrayRef<Row> table = rows.take_while(
        [&](const Row &row) { return row.address < end && row.file == first.file; });
    rows = rows.drop_front(table.size());
    writeTable(table, (rows.empty() ? end : std::min(end, rows.front().address)).second);
  }
  if (!all.empty()) {
    section.add(checksums);
    section.add(strings);
  }
}

} // namespace

void addLineTables(Context &context, Module &module, DebugSection &section) {
  LineTables(context, module, section).write();
}

} // namespace omasm
