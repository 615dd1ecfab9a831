#include "Output/Omf/OmfRecord.h"

#include "Output/Messages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <numeric>

namespace omasm {

OmfRecord &OmfRecord::integer(uint32_t value, unsigned size) {
  for (unsigned done = 0; done != size; ++done)
    contents.push_back(value >> (8 * done));
  return *this;
}

OmfRecord &OmfRecord::index(size_t value) {
  if (!llvm::isUInt<15>(value))
    fail(msg::unfitForOmf, "more than 32,767 external names, or names of segments");
  if (value >= 0x80)
    byte(0x80 | value >> 8);
  return byte(value);
}

OmfRecord &OmfRecord::length(uint32_t value) {
  if (value <= 0x80)
    return byte(value);
  if (llvm::isUInt<16>(value))
    return byte(0x81).word(value);
  return llvm::isUInt<24>(value) ? byte(0x84).integer(value, 3) : byte(0x88).integer(value, 4);
}

OmfRecord &OmfRecord::name(StringRef text) {
  if (text.size() > longestName)
    fail(msg::unfitForOmf, "a name of more than 255 characters, " + text.take_front(32) + "...");
  return byte(text.size()).bytes(llvm::arrayRefFromStringRef(text));
}

OmfRecord &OmfRecord::bytes(ArrayRef<uint8_t> data) {
  contents.append(data.begin(), data.end());
  return *this;
}

void OmfRecord::flush(llvm::raw_ostream &out) {
  const size_t length = contents.size() + 1;
  if (!llvm::isUInt<16>(length))
    fail(msg::unfitForOmf, "a record of more than 64 KiB");
  const std::array<uint8_t, 3> header{static_cast<uint8_t>(llvm::to_underlying(type) + isWide),
                                      static_cast<uint8_t>(length),
                                      static_cast<uint8_t>(length >> 8)};
  // All the bytes of a record add up to zero.
  byte(-std::accumulate(contents.begin(), contents.end(), header[0] + header[1] + header[2]));
  out << llvm::toStringRef(ArrayRef(header)) << llvm::toStringRef(contents);
  contents.clear();
}

} // namespace omasm
