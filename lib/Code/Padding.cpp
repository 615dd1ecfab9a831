#include "Code/Padding.h"

#include "llvm/ADT/StringExtras.h"

#include <string_view>

namespace omasm {
namespace {

using namespace std::string_view_literals;

// Instructions that do nothing, by length. Those of ml are moves, LEAs and a jump over INT 3s.
constexpr std::array fillers32{
    "\x90"sv,
    "\x8B\xFF"sv,
    "\x8D\x49\x00"sv,
    "\x8D\x64\x24\x00"sv,
    "\xEB\x03\xCC\xCC\xCC"sv,
    "\x8D\x9B\x00\x00\x00\x00"sv,
    "\x8D\xA4\x24\x00\x00\x00\x00"sv,
};

// In 64-bit code those would clear the upper half of a register, so these are the long NOPs.
constexpr std::array fillers64{
    "\x90"sv,
    "\x66\x90"sv,
    "\x0F\x1F\x00"sv,
    "\x0F\x1F\x40\x00"sv,
    "\x0F\x1F\x44\x00\x00"sv,
    "\x66\x0F\x1F\x44\x00\x00"sv,
    "\x0F\x1F\x80\x00\x00\x00\x00"sv,
    "\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
    "\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
    "\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
    "\x66\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
    "\x66\x66\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
    "\x66\x66\x66\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
    "\x66\x66\x66\x66\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
    "\x66\x66\x66\x66\x66\x66\x66\x0F\x1F\x84\x00\x00\x00\x00\x00"sv,
};

// In 16-bit code ml has the fillers of 32-bit code, whose LEAs mean something else there.
constexpr std::array fillers16{"\x90"sv, "\x8B\xFF"sv};

} // namespace

void appendPadding(Chunk &chunk, uint32_t count, const Segment &segment) {
  if (segment.contents != Segment::Contents::Code && !segment.holdsInstructions)
    return chunk.appendGap(count);
  auto fillers = segment.mode == Mode::Bits64 ? ArrayRef(fillers64) : ArrayRef(fillers32);
  if (segment.mode == Mode::Bits16)
    fillers = fillers16;
  while (count) {
    StringRef filler = fillers[std::min<size_t>(count, fillers.size()) - 1];
    chunk.append(llvm::arrayRefFromStringRef(filler));
    count -= filler.size();
  }
}

} // namespace omasm
