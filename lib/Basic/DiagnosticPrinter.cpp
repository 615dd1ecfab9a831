// A report's first line has ml's form, since editors and build tools read it. The lines under it
// are for people. They are indented and never say "error", so that no tool takes them for more.
#include "Basic/DiagnosticPrinter.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

using llvm::raw_ostream;

namespace {

constexpr size_t longestDetail = 1000;

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

/// Control characters in a source must not steer the terminal.
void printSafely(raw_ostream &out, StringRef text) {
  for (const char byte : text)
    out << (byte != '\t' && (static_cast<uint8_t>(byte) < ' ' || byte == '\x7F') ? '?' : byte);
}

void printLabel(raw_ostream &out, const Message &message) {
  switch (message.severity()) {
  case Severity::Note:
    out.changeColor(raw_ostream::CYAN, true) << "note :";
    return;
  case Severity::Warning:
    out.changeColor(raw_ostream::MAGENTA, true) << "warning";
    break;
  case Severity::Error:
  case Severity::Fatal:
    out.changeColor(raw_ostream::RED, true) << (message.isFatal() ? "fatal error" : "error");
    break;
  }
  out << " A" << message.code << ':';
}

/// Of a long line, only the part around the mark is shown.
void printExcerpt(raw_ostream &out, StringRef line, StringRef mark) {
  constexpr size_t widestLine = 160;
  constexpr StringRef indent = "    ";
  line = line.trim();
  if (line.empty())
    return;
  const size_t markAt =
      mark.data() ? std::clamp(mark.begin(), line.begin(), line.end()) - line.begin() : 0;
  size_t start = line.size() > widestLine && markAt > widestLine / 2 ? markAt - widestLine / 2 : 0;
  while (start != 0 && continuesCharacter(line[start]))
    --start;
  const StringRef shown = line.substr(start, widestLine);
  out << indent << (start ? "..." : "");
  printSafely(out, shown);
  out << (shown.end() != line.end() ? "...\n" : "\n");
  if (!mark.data())
    return;

  out << indent << (start ? "   " : "");
  for (const char byte : line.slice(start, markAt))
    if (!continuesCharacter(byte))
      out << (byte == '\t' ? '\t' : ' ');
  out.changeColor(raw_ostream::GREEN, true) << '^';
  for (const char byte : shown.substr(markAt - start, mark.size()).substr(1))
    if (!continuesCharacter(byte))
      out << '~';
  out.resetColor() << '\n';
}

void printNote(raw_ostream &out, StringRef note) {
  out.indent(2).changeColor(raw_ostream::CYAN, true) << "note:";
  out.resetColor() << ' ';
  printSafely(out, note.take_front(longestDetail));
  out << '\n';
}

void printSteps(raw_ostream &out, ArrayRef<Diagnostic::Step> steps) {
  using Kind = Diagnostic::Step::Kind;
  for (const auto &[kind, macro, range] : steps) {
    if (kind == Kind::Include)
      out << "  included from ";
    else if (kind == Kind::Macro)
      out << "  in macro " << macro << ", at ";
    else
      out << "  in a repeat block, at ";
    out << (range.file ? StringRef(range.file->path) : "a generated text") << ':' << range.line
        << '\n';
  }
}

/// Of a long chain, only the ends are shown.
void printChain(raw_ostream &out, ArrayRef<Diagnostic::Step> chain) {
  constexpr size_t endLength = 4;
  if (chain.size() <= (2 * endLength) + 1)
    return printSteps(out, chain);
  printSteps(out, chain.take_front(endLength));
  out << "  ... and " << chain.size() - (2 * endLength) << " more\n";
  printSteps(out, chain.take_back(endLength));
}

} // namespace

void printHeading(raw_ostream &out, const Diagnostic &diagnostic) {
  if (const SourceRange &range = diagnostic.range; range.file)
    out << range.file->path << '(' << range.line << ") : ";
  else
    out << "MASM : ";
  printLabel(out, diagnostic.message);
  out.resetColor().changeColor(raw_ostream::SAVEDCOLOR, true) << ' ' << diagnostic.message.text;
  if (const StringRef detail = diagnostic.detail; !detail.empty()) {
    out << " : ";
    printSafely(out, detail.take_front(longestDetail));
    out << (detail.size() > longestDetail ? "..." : "");
  }
  out.resetColor() << '\n';
}

void DiagnosticPrinter::consume(const Diagnostic &diagnostic) {
  printHeading(out, diagnostic);
  printExcerpt(out, diagnostic.statement, diagnostic.mark);
  if (!diagnostic.note.empty())
    printNote(out, diagnostic.note);
  printChain(out, diagnostic.chain);
}

} // namespace omasm
