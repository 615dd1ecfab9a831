// As in ml, a number is shown whole, with R after it if it is relocated and E if it is external;
// a prefix has a mark; and a DUP is shown once, in brackets after its count.
#include "Output/ByteColumn.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

constexpr size_t firstColumn = 11;
constexpr size_t lastColumn = 25;

ArrayRef<Annotation> ListedSection::annotationsFrom(uint32_t offset) {
  constexpr size_t nearby = 16;
  const auto isBefore = [=](const Annotation &next) { return next.offset < offset; };
  ArrayRef<Annotation> range = annotations.drop_front(cursor).take_front(nearby);
  if ((cursor != 0 && !isBefore(annotations[cursor - 1])) || llvm::all_of(range, isBefore))
    range = annotations;
  cursor = llvm::partition_point(range, isBefore) - annotations.begin();
  return annotations.drop_front(cursor);
}

StringRef ByteColumn::format(const ListedSection &listed, ArrayRef<Annotation> following,
                             uint32_t start, uint32_t end, bool isInstruction) {
  section = &listed;
  annotations = following;
  at = start;
  text = " ";
  addHex(start, offsetSize);
  if (isInstruction && start != end)
    text += ' ';
  column = text.size();
  isRowEmpty = false;
  addItems(end);
  return text;
}

void ByteColumn::startRow() {
  text += "\n\t";
  column = firstColumn + depth;
  text.append(column - 8, ' ');
  isRowEmpty = true;
}

void ByteColumn::startItem(size_t width) {
  if (!isRowEmpty && column + 1 + width > lastColumn)
    startRow();
  if (!isRowEmpty) {
    text += ' ';
    ++column;
  }
  isRowEmpty = false;
  column += width;
}

void ByteColumn::addPrefix(x86::PrefixRole role) {
  constexpr StringRef marks = "|&:/"; // by role
  startItem(3);
  addHex(section->byte(at), 1);
  text += marks[static_cast<size_t>(role)];
  ++at;
}

void ByteColumn::addItems(uint32_t end) {
  while (at < end) {
    if (annotations.empty() || annotations.front().offset > at) {
      addBytes(annotations.empty() ? end : std::min(end, annotations.front().offset));
      continue;
    }
    // After an ORG that went back, some annotations are of other lines' bytes.
    const Annotation &next = annotations.consume_front();
    if (next.offset != at)
      continue;
    if (next.kind == Annotation::Kind::Prefix)
      addPrefix(static_cast<x86::PrefixRole>(next.count));
    else if (next.kind == Annotation::Kind::Number && next.size <= end - at)
      addNumber(next.size);
    else if (next.kind == Annotation::Kind::Repeat && uint64_t{next.size} * next.count <= end - at)
      addRepeat(next.size, next.count);
  }
}

void ByteColumn::addBytes(uint32_t end) {
  // The fields of a structure that nothing initializes may be many.
  constexpr uint32_t longRun = 16;
  const ArrayRef<uint8_t> stored =
      section->bytes.empty() ? section->bytes : section->bytes.slice(at, end - at);
  if (end - at >= longRun && llvm::all_of(stored, std::logical_not()))
    return addRepeat(1, end - at);
  for (; at < end; ++at) {
    startItem(2);
    addHex(section->byte(at), 1);
  }
}

void ByteColumn::addNumber(uint32_t size) {
  startItem(size_t{2} * size);
  const auto found =
      std::ranges::lower_bound(section->relocations, at, {}, &Module::Relocation::offset);
  if (found != section->relocations.end() && found->offset == at) {
    addAddress(*found, size);
  } else {
    for (uint32_t left = size; left-- != 0;)
      addHex(section->byte(at + left), 1);
  }
  at += size;
}

/// An address in this module shows as its offset and an R, and an external as its addend and an E.
/// A segment's address shows as dashes.
void ByteColumn::addAddress(const Module::Relocation &relocation, uint32_t size) {
  const Module::Symbol &symbol = section->symbols[relocation.symbol];
  const uint64_t value = relocation.addend + (symbol.isDefined() ? symbol.value : 0);
  const bool isFar = offsetFieldSize(relocation.kind) != fieldSize(relocation.kind);
  if (isFar || relocation.kind == RelocationKind::SegmentBase) {
    text += isFar ? "---- " : "----";
    column += isFar;
    size -= 2;
  }
  for (uint32_t left = size; left-- != 0;)
    addHex(left < sizeof value ? (value >> (8 * left)) & 0xFF : 0, 1);
  text += symbol.isDefined() || symbol.kind == Module::Symbol::Kind::Group ? " R" : " E";
  column += 2;
}

void ByteColumn::addRepeat(uint32_t size, uint32_t count) {
  if (text.size() < 3 + (2 * offsetSize)) // nothing follows the offset yet
    text += ' ';
  else if (!isRowEmpty)
    startRow();
  const size_t countSize = count > UINT16_MAX ? 4 : offsetSize;
  startItem(2 * countSize);
  addHex(count, countSize);
  text += " [";
  const uint32_t end = at + (size * count);
  ++depth;
  startRow();
  addItems(at + size);
  --depth;
  startRow();
  startItem(1);
  text += ']';
  at = end;
}

} // namespace omasm
