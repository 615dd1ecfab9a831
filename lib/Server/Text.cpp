#include "Server/Text.h"

#include "Basic/CharacterClasses.h"

#include "llvm/Support/ConvertUTF.h"

namespace omasm::server {

/// The bytes of the character that opens `text`. A byte that is not UTF-8 is one of its own.
static size_t characterSize(StringRef text) {
  if (static_cast<uint8_t>(text.front()) < 0x80)
    return 1;
  return std::max(llvm::getUTF8SequenceSize(text.bytes_begin(), text.bytes_end()), 1U);
}

static int unitsFor(size_t characterSize) { return characterSize == 4 ? 2 : 1; }

int utf16Length(StringRef text) {
  int units = 0;
  while (!text.empty()) {
    const size_t size = characterSize(text);
    units += unitsFor(size);
    text = text.substr(size);
  }
  return units;
}

Positions::Positions(StringRef text) : text(text) {
  for (const char *at = text.begin(); at != text.end(); ++at)
    if (*at == '\n' || (*at == '\r' && (at + 1 == text.end() || at[1] != '\n')))
      starts.push_back(at + 1 - text.begin());
}

const char *Positions::find(lsp::Position position) const {
  if (position.line < 0)
    return text.begin();
  if (static_cast<size_t>(position.line) >= starts.size())
    return text.end();
  const size_t start = starts[position.line];
  StringRef rest = text.slice(start, text.find_first_of("\r\n", start));
  for (int units = 0; units < position.character && !rest.empty();) {
    const size_t size = characterSize(rest);
    units += unitsFor(size);
    rest = rest.substr(size);
  }
  return rest.begin();
}

lsp::Position Positions::of(const char *at) const {
  assert(at >= text.begin() && at <= text.end());
  const uint32_t offset = at - text.begin();
  const auto start = std::prev(llvm::upper_bound(starts, offset));
  return {static_cast<int>(start - starts.begin()), utf16Length(text.slice(*start, offset))};
}

lsp::URIForFile uriOf(StringRef path) {
  return llvm::expectedToOptional(lsp::URIForFile::fromFile(path)).value_or(lsp::URIForFile());
}

json::Object toOwnedJson(const lsp::Location &location) {
  return json::Object{{"uri", location.uri.uri().str()}, {"range", location.range}};
}

std::string toUtf8(const Twine &text) {
  std::string bytes = text.str();
  return json::isUTF8(bytes) ? bytes : json::fixUTF8(bytes);
}

size_t findFolded(StringRef text, StringRef word, size_t from) {
  assert(!word.empty());
  constexpr char caseBit = 0x20;
  const char first = word.front() | caseBit;
  const char last = word.back() | caseBit;
  const char *bytes = text.data();
  const size_t length = word.size();
  for (size_t at = from, size = text.size(); at + length <= size; ++at) {
    const int difference =
        ((bytes[at] | caseBit) ^ first) | ((bytes[at + length - 1] | caseBit) ^ last);
    if (difference == 0 && text.substr(at, length).equals_insensitive(word))
      return at;
  }
  return StringRef::npos;
}

size_t findWord(StringRef text, StringRef word, size_t from) {
  const auto isInName = [&](size_t at) { return at < text.size() && continuesName(text[at]); };
  size_t at = findFolded(text, word, from);
  while (at != StringRef::npos && (isInName(at - 1) || isInName(at + word.size())))
    at = findFolded(text, word, at + 1);
  return at;
}

} // namespace omasm::server
