#include "Macro/Body.h"

#include "Macro/WordScanner.h"

#include "llvm/ADT/Sequence.h"

namespace omasm {

void Body::add(Line line, ArrayRef<StringRef> texts, unsigned number, Keyword directive,
               Identifier *opening) {
  const auto start = static_cast<uint32_t>(text.size());
  for (const StringRef stretch : texts) {
    textBounds.push_back(start + (stretch.begin() - line.begin()));
    textBounds.push_back(start + (stretch.end() - line.begin()));
  }
  appendLine(text, line);
  lines.push_back({.opening = opening,
                   .start = start,
                   .end = static_cast<uint32_t>(text.size()),
                   .number = number,
                   .directive = directive});
  text.push_back('\n');
}

void Body::finish(ArrayRef<StringRef> replacedNames, bool caseCounts) {
  text.append(SourceFile::padding, '\0');
  names.assign(replacedNames);
  isCaseSensitive = caseCounts;
}

void Body::prepare() {
  if (isPrepared)
    return;
  isPrepared = true;
  ArrayRef<uint32_t> bounds = textBounds;
  for (Entry &entry : lines) {
    const ArrayRef<uint32_t> own = bounds.take_while([&](uint32_t at) { return at <= entry.end; });
    bounds = bounds.drop_front(own.size());
    entry.firstHole = holes.size();
    if (!names.empty())
      findHoles(entry, own);
    entry.endHole = holes.size();
  }
  findBranches();
}

void Body::findHoles(const Entry &entry, ArrayRef<uint32_t> bounds) {
  const Line line = textOf(entry);
  size_t taken = 0; // by the latest hole
  size_t scanned = 0;
  WordScanner scanner(/*joins=*/true);
  const auto scanTo = [&](uint32_t end, bool isText) {
    const Line part = line.take_front(end - entry.start);
    scanner.readAsText(isText);
    for (Word word = scanner.next(part, std::max(scanned, taken), taken); word;) {
      const auto *found = llvm::find_if(
          names, [&](StringRef name) { return isSameName(name, word.text, isCaseSensitive); });
      if (found != names.end()) {
        holes.push_back({uint32_t(entry.start + word.joinedStart),
                         uint32_t(entry.start + word.joinedEnd), uint32_t(found - names.begin())});
        taken = word.joinedEnd;
      }
      word = scanner.next(part, std::max(word.end, taken), taken);
    }
    scanned = part.size();
  };
  for (const auto [index, bound] : llvm::enumerate(bounds))
    scanTo(bound, /*isText=*/index % 2 == 1);
  scanTo(entry.end, /*isText=*/false);
}

/// Whether an argument can change the first word of a line.
bool Body::opensWithHole(const Entry &entry) const {
  if (entry.firstHole == entry.endHole)
    return false;
  const Line line = textOf(entry);
  const Line word = line.starts_with("%") ? skipBlanks(line.drop_front()) : line;
  const size_t length = findWordEnd(word.begin()) - line.begin();
  return holes[entry.firstHole].start <= entry.start + length;
}

/// From what is known of the lines after it.
uint32_t Body::findBlockEnd(uint32_t index) const {
  const Entry &entry = lines[index];
  if (entry.directive == Keyword::EndIf)
    return entry.end - entry.start == entry.opening->length ? index : 0;
  const uint32_t next = branchFrom(index + 1);
  if (next == lines.size() || opensConditional(lines[next].directive))
    return 0;
  const bool isSecondElse =
      entry.directive == Keyword::Else && lines[next].directive != Keyword::EndIf;
  return isSecondElse ? 0 : lines[next].blockEnd;
}

/// A block within a false conditional is passed over whole, if no argument can change its extent.
void Body::findBranches() {
  SmallVector<uint32_t> ends; // of the blocks around a line, since the latest doubtful one
  for (const uint32_t index : llvm::reverse(llvm::seq<uint32_t>(lines.size()))) {
    Entry &entry = lines[index];
    const bool isOpen = opensWithHole(entry);
    if (isOpen)
      entry.opening = nullptr;
    entry.nextBranch = index;
    if (entry.opening && isConditional(entry.opening->keyword))
      entry.blockEnd = findBlockEnd(index);
    if (!isConditional(entry.directive) && !isOpen)
      entry.nextBranch = branchFrom(index + 1);
    else if (!entry.opening || entry.opening->keyword != entry.directive)
      ends.clear();
    else if (entry.directive == Keyword::EndIf)
      ends.push_back(index);
    else if (opensConditional(entry.directive) && !ends.empty())
      entry.nextBranch = branchFrom(ends.pop_back_val() + 1);
  }
}

Line Body::paste(const Entry &entry, const Arguments &arguments, LineBuffer &buffer) const {
  const ArrayRef<Hole> own(&holes[entry.firstHole], entry.endHole - entry.firstHole);
  size_t length = entry.end - entry.start;
  for (const Hole &hole : own)
    length += arguments[hole.argument].size() - (hole.end - hole.start);
  char *out = buffer.overwrite(length);
  size_t copied = entry.start;
  for (const Hole &hole : own) {
    out = copyBlocks({&text[copied], hole.start - copied}, out);
    out = copyBlocks(arguments[hole.argument], out);
    copied = hole.end;
  }
  copyBlocks({&text[copied], entry.end - copied}, out);
  return trimBlanks(buffer.line());
}

} // namespace omasm
