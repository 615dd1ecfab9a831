#include "Basic/Excerpt.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {

using llvm::raw_ostream;

namespace {

constexpr size_t widestLine = 160;
constexpr StringRef indent = "    ";

bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

/// Where in `line` the mistake is. Without a culprit, a detail that occurs once as a word serves.
StringRef partToMark(StringRef line, const Error &error) {
  const std::less_equal<const char *> ordered;
  if (error.culprit.data() && ordered(line.begin(), error.culprit.begin()) &&
      ordered(error.culprit.begin(), line.end()))
    return line.substr(error.culprit.begin() - line.begin(), error.culprit.size());

  const auto inWord = [&](size_t at) {
    return at < line.size() && (llvm::isAlnum(line[at]) || StringRef("_@$?").contains(line[at]));
  };
  const StringRef word = error.detail;
  for (size_t at = word.empty() ? StringRef::npos : line.find(word); at != StringRef::npos;
       at = line.find(word, at + 1))
    if (!inWord(at - 1) && !inWord(at + word.size()))
      return line.substr(at, word.size());
  return {};
}

} // namespace

void printSafely(raw_ostream &out, StringRef text) {
  for (const char byte : text)
    out << (byte != '\t' && (static_cast<uint8_t>(byte) < ' ' || byte == '\x7F') ? '?' : byte);
}

void printExcerpt(raw_ostream &out, StringRef line, const Error &error) {
  StringRef mark = partToMark(line, error);
  line = line.trim();
  if (line.empty())
    return;
  const size_t markAt =
      mark.data() ? std::clamp(mark.begin(), line.begin(), line.end()) - line.begin() : 0;
  size_t start = line.size() > widestLine && markAt > widestLine / 2 ? markAt - widestLine / 2 : 0;
  while (start != 0 && continuesCharacter(line[start]))
    --start;
  const StringRef shown = line.substr(start, widestLine);
  printSafely(out << indent << (start ? "..." : ""), shown);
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

} // namespace omasm
