#include "Output/FinishedBytes.h"

#include "Basic/Paging.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"

namespace omasm {

void expectSymbols(size_t count) {
  constexpr size_t bytesPerSymbol = 320;
  expectAllocations(count * bytesPerSymbol);
}

void storeAddend(Module::Section &section, const Module::Relocation &relocation, int64_t addend) {
  std::array<uint8_t, 8> bytes;
  llvm::support::endian::write64le(bytes.data(), addend);
  std::copy_n(bytes.begin(), fieldSize(relocation.kind), &section.bytes[relocation.offset]);
}

void moveContents(Module::Section &section, llvm::MCObjectStreamer &streamer) {
  streamer.getCurrentSectionOnly()->setAlignment(llvm::Align(section.alignment));
  if (section.bytes.empty())
    streamer.emitZeros(section.size);
  else
    streamer.emitBytes(llvm::toStringRef(section.bytes));
  section.bytes = std::vector<uint8_t>();
}

} // namespace omasm
