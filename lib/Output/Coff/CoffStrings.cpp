#include "Output/Coff/CoffStrings.h"

#include "llvm/Support/Endian.h"

#include <array>

namespace omasm {

using llvm::COFF::NameSize;
using llvm::support::endian::write32le;

void CoffStrings::leaveRoomFor(StringRef name) {
  if (name.size() <= NameSize)
    return;
  assert(table.size() == room && "MC's names come first");
  room += name.size() + 1;
  table.resize(room);
}

CoffStrings::Field CoffStrings::add(StringRef name) {
  if (name.size() <= NameSize)
    return name;
  std::array<char, NameSize> zerosThenOffset{};
  write32le(&zerosThenOffset[sizeof(uint32_t)], table.size());
  table += name;
  table += '\0';
  return StringRef(zerosThenOffset.data(), NameSize).rtrim('\0');
}

void CoffStrings::fillRoom(StringRef part) {
  assert(filled + part.size() <= room && "room was left for each of MC's names");
  table.replace(filled, part.size(), part);
  filled += part.size();
}

StringRef CoffStrings::finish() {
  write32le(table.data(), table.size());
  return table;
}

} // namespace omasm
