#include "Code/Chunk.h"

#include "Basic/Limits.h"
#include "Code/Messages.h"

namespace omasm {

void Chunk::truncate(Mark mark) {
  length = mark.size;
  bytes.truncate(std::min<size_t>(bytes.size(), length));
  fixups.resize(mark.fixups);
  dropGaps(length);
  while (!annotations.empty() && annotations.back().offset >= length)
    annotations.pop_back();
}

/// Prepares for `count` more bytes. Gives false if they are not to be stored.
bool Chunk::makeRoom(uint64_t count) {
  if (isUninitialized) {
    appendZeros(count);
    return false;
  }
  if (count > limits::initializedSize || length + count > limits::initializedSize)
    fail(msg::sectionTooLarge);
  bytes.reserve(length + count);
  bytes.resize(length);
  return true;
}

void Chunk::appendZeros(uint64_t count) {
  uint32_t limit = isUninitialized ? limits::size : limits::initializedSize;
  if (count > limit || length + count > limit)
    fail(msg::sectionTooLarge);
  length += count;
}

void Chunk::noteGap(uint32_t begin, uint32_t end) {
  if (gaps.size() == limits::references)
    fail(msg::tooManyReferences);
  if (!gaps.empty() && gaps.back().end == begin)
    gaps.back().end = end;
  else if (begin != end)
    gaps.push_back({begin, end});
}

void Chunk::appendGap(uint64_t count) {
  const uint32_t begin = length;
  appendZeros(count);
  if (notesGaps)
    noteGap(begin, length);
}

/// Notes the gaps of the copies that are about to be made of what follows `start`. As in ml, they
/// have one only if all of that is a gap.
void Chunk::repeatGaps(uint32_t start, uint64_t count) {
  const uint64_t size = llvm::SaturatingMultiply<uint64_t>(length - start, count);
  if (size > limits::initializedSize)
    fail(msg::sectionTooLarge);
  if (gaps.back().begin <= start && gaps.back().end == length)
    return noteGap(length, start + size);
  dropGaps(start);
}

void Chunk::dropGaps(uint32_t from) {
  while (!gaps.empty() && gaps.back().begin >= from)
    gaps.pop_back();
  if (!gaps.empty())
    gaps.back().end = std::min(gaps.back().end, from);
}

void Chunk::appendPart(const Chunk &source, uint32_t from, uint32_t size) {
  uint32_t start = length;
  auto fixup = llvm::partition_point(source.fixups, [&](Fixup f) { return f.offset < from; });
  for (; fixup != source.fixups.end() && fixup->offset < from + size; ++fixup)
    addFixup(start + fixup->offset - from, fixup->kind, *fixup->label, fixup->frame);
  if (from < source.bytes.size())
    append(ArrayRef(source.bytes).drop_front(from).take_front(size));
  appendZeros(start + size - length);
  if (!notesGaps)
    return;
  const auto *gap = llvm::partition_point(source.gaps, [&](auto r) { return r.end <= from; });
  for (; gap != source.gaps.end() && gap->begin < from + size; ++gap)
    noteGap(start + std::max(gap->begin, from) - from, start + std::min(gap->end - from, size));
}

void Chunk::repeat(Mark start, uint64_t count) {
  uint64_t each = length - start.size;
  if (!count || !each)
    return truncate(start);
  if (isListed)
    annotate({Annotation::Kind::Repeat, start.size, static_cast<uint32_t>(each),
              static_cast<uint32_t>(count)});
  if (!gaps.empty() && gaps.back().end > start.size)
    repeatGaps(start.size, count);
  uint64_t more = llvm::SaturatingMultiply(each, count - 1);
  if (bytes.size() <= start.size)
    return appendZeros(more);

  makeRoom(more);
  size_t fixupsEnd = fixups.size();
  for (uint64_t shift = each; fixupsEnd != start.fixups && shift <= more; shift += each)
    for (size_t index = start.fixups; index != fixupsEnd; ++index)
      addFixup(fixups[index].offset + shift, fixups[index].kind, *fixups[index].label,
               fixups[index].frame);
  for (uint64_t end = length + more; length < end;) // doubling each time
    append(
        ArrayRef(bytes).slice(start.size, std::min<uint64_t>(length - start.size, end - length)));
}

void Chunk::annotate(Annotation annotation) {
  if (annotations.size() == limits::references) // the rest is listed as plain bytes
    return;
  Annotation *place = annotations.end();
  while (place != annotations.begin() && place[-1].offset >= annotation.offset)
    --place;
  annotations.insert(place, annotation);
}

void Chunk::addFixup(uint32_t offset, RelocationKind kind, const Label &label, FrameId frame) {
  if (fixups.size() == limits::references)
    fail(msg::tooManyReferences);
  if (!isUninitialized)
    fixups.push_back({&label, offset, kind, frame});
}

} // namespace omasm
