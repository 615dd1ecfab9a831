// Each line of source has what it produced on its left, and marks for where it came from: C for an
// include, a number for the depth of macros, and * for code that a directive generated.
#include "Output/Listing.h"

#include "Output/ByteColumn.h"
#include "Output/Pages.h"
#include "Output/SymbolTables.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FormatVariadic.h"

namespace omasm {
namespace {

constexpr size_t starColumn = 27;
constexpr size_t depthColumn = 29;
constexpr size_t textColumn = 32;

StringRef takeLine(StringRef &text) {
  const auto [line, rest] = text.split('\n');
  text = rest;
  return line.rtrim('\r');
}

/// The text of a jump that .IF or its kin generated.
std::string describeBranch(const Annotation &branch, unsigned offsetSize) {
  return llvm::formatv(offsetSize == 2 ? "{0,-7}{1:X-4}h" : "{0,-7}{1:X-8}h",
                       x86::spelling(branch.mnemonic), branch.count);
}

class ListingWriter {
public:
  ListingWriter(const Context &context, const Transcript &transcript, const Module *module,
                ArrayRef<ListedDiagnostics::Report> diagnostics, Pages &pages);
  void write();

private:
  void writeResult(const Transcript::Line &line);
  void writeCode(const Transcript::Line &line, const Transcript::Span &span);
  void writeGenerated(const Transcript::Line &line, const ListedSection &section,
                      ArrayRef<Annotation> annotations);
  void writeText(const Transcript::Line &line, StringRef moreRows = {});
  void writeRows(StringRef rows);
  void addMarks(const Transcript::Line &line, bool isGenerated);
  void writeReportsAt(const char *text);

  Sources &sources;
  const Transcript &transcript;
  Pages &pages;
  ByteColumn column;
  bool listsGenerated;
  std::vector<ListedSection> sections;
  /// Those that are yet to be written, by the line of source that they are about.
  llvm::MapVector<const char *, std::string> reports;
};

ListingWriter::ListingWriter(const Context &context, const Transcript &transcript,
                             const Module *module, ArrayRef<ListedDiagnostics::Report> diagnostics,
                             Pages &pages)
    : sources(context.sources), transcript(transcript), pages(pages),
      listsGenerated(context.options.listing.showsGenerated()) {
  for (const ListedDiagnostics::Report &report : diagnostics)
    reports[report.line] += report.heading;
  if (!module)
    return;
  for (const auto &[section, annotations] : llvm::zip(module->sections, transcript.annotations)) {
    ListedSection &listed =
        sections.emplace_back(section.bytes, annotations, section.relocations, module->symbols);
    if (!std::ranges::is_sorted(listed.relocations, {}, &Module::Relocation::offset))
      std::ranges::sort(listed.relocations, {}, &Module::Relocation::offset);
  }
}

void ListingWriter::write() {
  constexpr size_t linesKeptInMemory = 65536;
  for (const auto &[index, line] : llvm::enumerate(transcript.lines)) {
    if ((index + 1) % linesKeptInMemory == 0)
      for (const SourceFile *file : sources.files())
        sources.releasePages(*file);
    if (const auto *setup = std::get_if<Transcript::Page>(&line.result)) {
      pages.change(*setup);
    } else if (const auto *span = std::get_if<Transcript::Span>(&line.result)) {
      writeCode(line, *span);
    } else {
      writeResult(line);
      writeText(line);
    }
  }
  for (const auto &[line, headings] : reports)
    writeRows(headings);
}

void ListingWriter::writeResult(const Transcript::Line &line) {
  if (const auto *number = std::get_if<int64_t>(&line.result)) {
    pages.line += *number < 0 ? " =-" : " = ";
    pages.appendHex(llvm::AbsoluteValue(*number));
  } else if (const auto *text = std::get_if<StringRef>(&line.result)) {
    pages.line += " = ";
    pages.line += *text;
    if (pages.line.size() >= depthColumn || text->contains('\t'))
      pages.endLine();
  } else if (const auto *field = std::get_if<Transcript::FieldOffset>(&line.result)) {
    pages.line += ' ';
    pages.appendHex(field->offset);
  } else if (const auto *const *type = std::get_if<const Type *>(&line.result)) {
    pages.line += ' ';
    pages.appendHex((*type)->size);
  }
}

void ListingWriter::writeCode(const Transcript::Line &line, const Transcript::Span &span) {
  uint32_t start = span.start.offset();
  const uint32_t end = std::max(span.start.offset(), span.end().offset());
  column.offsetSize = span.start.segment->mode == Mode::Bits16 ? 2 : 4;
  if (sections.empty() || start == end) {
    if (line.start)
      pages.line += column.format({}, {}, start, start, false);
    return writeText(line);
  }

  // Generated code comes before a line's own bytes, if it has any: an epilogue before its RET.
  ListedSection &section = sections[span.start.segment->index];
  ArrayRef<Annotation> own = section.annotationsFrom(start);
  SmallVector<ArrayRef<Annotation>> generated;
  for (; !own.empty() && own.front().offset <= start && start < end; own.consume_front()) {
    const Annotation &next = own.front();
    if (next.offset < start)
      continue;
    if (next.size > end - start || (next.kind != Annotation::Kind::Generated &&
                                    (next.kind != Annotation::Kind::Branch || line.isInstruction)))
      break;
    generated.push_back(own);
    start += next.size;
  }

  if (start == end)
    writeText(line);
  for (const ArrayRef<Annotation> annotations : generated)
    writeGenerated(line, section, annotations);
  if (start == end)
    return;
  const auto [row, moreRows] =
      column.format(section, own, start, end, line.isInstruction).split('\n');
  pages.line += row;
  if (line.start)
    return writeText(line, moreRows);
  pages.endLine();
  writeRows(moreRows);
}

/// The instruction that `annotations` starts with.
void ListingWriter::writeGenerated(const Transcript::Line &line, const ListedSection &section,
                                   ArrayRef<Annotation> annotations) {
  if (!listsGenerated || section.bytes.empty())
    return;
  const Annotation &whole = annotations.consume_front();
  const auto [row, moreRows] =
      column.format(section, annotations, whole.offset, whole.offset + whole.size, true)
          .split('\n');
  pages.line += row;
  addMarks(line, /*isGenerated=*/true);
  pages.line += "    ";
  if (whole.kind == Annotation::Kind::Branch)
    pages.print(describeBranch(whole, column.offsetSize));
  else
    pages.print(transcript.generated[whole.count]);
  writeRows(moreRows);
}

void ListingWriter::addMarks(const Transcript::Line &line, bool isGenerated) {
  if (!isGenerated && line.macroDepth == 0 && !line.isIncluded)
    return pages.padTo(textColumn);
  pages.padTo(isGenerated ? starColumn : depthColumn);
  if (isGenerated)
    pages.line += "* ";
  if (line.macroDepth > 9)
    pages.line += '+';
  else if (line.macroDepth != 0 || line.isIncluded)
    pages.line += line.macroDepth != 0 ? static_cast<char>('0' + line.macroDepth) : ' ';
  pages.line += line.isIncluded ? "C " : "\t";
}

/// The further rows of bytes follow the first line of text.
void ListingWriter::writeText(const Transcript::Line &line, StringRef moreRows) {
  if (!line.start)
    return;
  StringRef rest = line.text();
  do {
    const StringRef text = takeLine(rest);
    addMarks(line, /*isGenerated=*/false);
    pages.print(text);
    writeRows(moreRows);
    moreRows = {};
    if (!reports.empty())
      writeReportsAt(text.data());
  } while (!rest.empty());
}

void ListingWriter::writeRows(StringRef rows) {
  while (!rows.empty())
    pages.print(takeLine(rows));
}

void ListingWriter::writeReportsAt(const char *text) {
  auto *const found = reports.find(text);
  if (found == reports.end())
    return;
  writeRows(found->second);
  found->second.clear();
}

} // namespace

void writeListing(const Context &context, const Transcript &transcript, const Module *module,
                  ArrayRef<ListedDiagnostics::Report> reports, llvm::raw_ostream &out) {
  const StringRef source = context.sources.files().front()->path;
  Pages pages(transcript.title.empty() ? source : transcript.title, transcript.firstPage, out);
  if (context.settings.defaultMode == Mode::Bits16)
    pages.usualDigits = 4;
  std::function<void(Pages &)> writeSymbolTables;
  if (context.options.listing.symbols)
    writeSymbolTables = prepareSymbolTables(context, transcript, module);
  ListingWriter(context, transcript, module, reports, pages).write();
  if (writeSymbolTables)
    writeSymbolTables(pages);

  const size_t warnings =
      llvm::count_if(reports, std::mem_fn(&ListedDiagnostics::Report::isWarning));
  pages.endLine();
  pages.print(llvm::formatv("\t{0,4} Warnings", warnings).str());
  pages.print(llvm::formatv("\t{0,4} Errors", reports.size() - warnings).str());
}

} // namespace omasm
