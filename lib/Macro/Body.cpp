#include "Macro/Body.h"

#include "Macro/WordScanner.h"

namespace omasm {

void Body::add(Line line, ArrayRef<StringRef> texts, unsigned number, Keyword first,
               ArrayRef<StringRef> names, const Identifiers &identifiers) {
  auto start = static_cast<uint32_t>(text.size());
  auto firstHole = static_cast<uint32_t>(holes.size());
  size_t copied = 0;
  size_t scanned = 0;
  WordScanner scanner(/*joins=*/true);
  auto scanTo = [&](const char *end, bool isText) {
    StringRef part = line.take_front(end - line.begin());
    scanner.readAsText(isText);
    for (Word word{.end = std::max(scanned, copied)};
         (word = scanner.next(part, word.end, copied));) {
      const auto *found = llvm::find_if(names, [&](StringRef name) {
        return name.size() == word.text.size() && identifiers.same(name, word.text);
      });
      if (found == names.end())
        continue;
      text.append(line.begin() + copied, line.begin() + word.joinedStart);
      holes.push_back({static_cast<uint32_t>(text.size()), uint32_t(found - names.begin())});
      word.end = word.joinedEnd;
      copied = word.end;
    }
    scanned = part.size();
  };
  if (!names.empty()) {
    for (StringRef stretch : texts) {
      scanTo(stretch.begin(), /*isText=*/false);
      scanTo(stretch.end(), /*isText=*/true);
    }
    scanTo(line.end(), /*isText=*/false);
  }
  text.append(line.begin() + copied, line.end());

  StringRef opening = leadingWord(StringRef(text.data(), text.size()).substr(start));
  bool opensWithHole = firstHole != holes.size() &&
                       holes[firstHole].position <= start + opening.size() + line.starts_with("%");
  lines.push_back({start, static_cast<uint32_t>(text.size()), firstHole,
                   static_cast<uint32_t>(holes.size()), number, first, opensWithHole});
  text.push_back('\n');
}

Line Body::expand(const Entry &entry, const Arguments &arguments, LineBuffer &buffer) const {
  assert(text.size() >= entry.end + SourceFile::padding && "the body is finished");
  StringRef all(text.data(), text.size());
  if (entry.firstHole == entry.endHole)
    return all.slice(entry.start, entry.end);
  buffer.clear();
  size_t copied = entry.start;
  for (uint32_t index = entry.firstHole; index != entry.endHole; ++index) {
    Hole hole = holes[index];
    buffer += all.slice(copied, hole.position);
    buffer += arguments[hole.argument];
    copied = hole.position;
  }
  buffer += all.slice(copied, entry.end);
  return trimBlanks(buffer.line());
}

} // namespace omasm
