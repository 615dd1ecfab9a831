// The heading carries no date, so that a source always gives the same listing.
#include "Output/Pages.h"

#include "Output/Hex.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

constexpr size_t tabWidth = 8;

Pages::Pages(StringRef title, const Transcript::Page &setup, llvm::raw_ostream &out)
    : title(title), setup(setup), out(out) {
  startPage();
}

void Pages::startPage() {
  constexpr size_t pageNumberColumn = 61;
  constexpr unsigned headingRows = 4;
  ++page;
  const StringRef shown = title.take_front(pageNumberColumn - 1);
  out << (rows ? "\f" : "") << "omasm Macro Assembler\n" << shown;
  out.indent(pageNumberColumn - shown.size()) << kind << ' ' << page << " - " << section << '\n';
  out << setup.subtitle << "\n\n";
  rows = headingRows;
}

void Pages::change(const Transcript::Page &newSetup) {
  using Break = Transcript::Page::Break;
  setup = newSetup;
  if (setup.before == Break::Section) {
    ++section;
    page = 0;
  }
  if (setup.before != Break::None)
    startPage();
}

void Pages::startSymbols() {
  kind = "Symbols";
  startPage();
}

void Pages::write(StringRef row) {
  if (setup.length != 0 && rows >= setup.length)
    startPage();
  out << row << '\n';
  ++rows;
}

void Pages::endLine() {
  size_t start = 0;
  for (size_t at = 0, column = 0; setup.width != 0 && at < line.size(); ++at) {
    if (column >= setup.width) {
      write(line.slice(start, at));
      start = at;
      column = 0;
    }
    column = line[at] == '\t' ? llvm::alignTo(column + 1, tabWidth) : column + 1;
  }
  write(line.substr(start));
  line.clear();
}

void Pages::padTo(size_t column) {
  const size_t from = line.size();
  if (from >= column)
    return;
  const size_t tabs = (column / tabWidth) - (from / tabWidth);
  line.append(tabs, '\t');
  line.append(tabs != 0 ? column % tabWidth : column - from, ' ');
}

void Pages::appendHex(uint64_t number, unsigned leastDigits) {
  appendDigits(line, number, std::max<size_t>(leastDigits, (llvm::bit_width(number) + 3) / 4));
}

} // namespace omasm
