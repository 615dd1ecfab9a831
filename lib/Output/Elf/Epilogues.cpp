#include "Output/Elf/Epilogues.h"

namespace omasm {
namespace {

constexpr uint8_t popOpcode = 0x58; // plus the low bits of the register
constexpr uint8_t rexB = 0x41;
constexpr uint8_t retOpcode = 0xC3;
constexpr uint8_t leaveOpcode = 0xC9;

bool endsWith(ArrayRef<uint8_t> code, ArrayRef<uint8_t> end) {
  return code.take_back(end.size()) == end;
}

/// Takes from the end of `code` the pops that undo the frame's first pushes.
ArrayRef<uint8_t> withoutPops(ArrayRef<uint8_t> code, const UnwindFrame &frame) {
  for (const UnwindFrame::Step &step : frame.steps) {
    if (step.action.kind != UnwindAction::Kind::Push)
      continue;
    const uint8_t number = step.action.number;
    const std::array<uint8_t, 2> longest{rexB, static_cast<uint8_t>(popOpcode | (number & 7))};
    const ArrayRef<uint8_t> pop = ArrayRef(longest).take_back(number < 8 ? 1 : 2);
    if (!endsWith(code, pop))
      break;
    code = code.drop_back(pop.size());
  }
  return code;
}

/// Whether `code` ends in LEAVE, or in an ADD of one or four bytes to RSP.
bool endsInRelease(ArrayRef<uint8_t> code) {
  const auto endsInAdd = [&](uint8_t opcode, size_t immediateSize) {
    return code.size() > immediateSize &&
           endsWith(code.drop_back(immediateSize), {0x48, opcode, 0xC4});
  };
  return endsWith(code, {leaveOpcode}) || endsInAdd(0x83, 1) || endsInAdd(0x81, 4);
}

} // namespace

SmallVector<Pop, 8> readPops(ArrayRef<uint8_t> procedure, UnwindFrame::Epilogue epilogue) {
  SmallVector<Pop, 8> pops;
  const size_t end = std::min<size_t>(size_t{epilogue.offset} + epilogue.size, procedure.size());
  for (uint32_t at = epilogue.offset; at + 1 < end; at = pops.back().end) {
    const bool hasRex = procedure[at] >> 4 == 4;
    const unsigned high = hasRex ? (procedure[at] & 1) << 3 : 0;
    const uint32_t opcode = hasRex ? at + 1 : at;
    if ((procedure[opcode] & ~7) != popOpcode)
      break;
    pops.push_back({opcode + 1, static_cast<uint8_t>(high | (procedure[opcode] & 7))});
  }
  return pops;
}

/// It is not known where instructions start, and need not be. If one starts within a match, then
/// the pops and the RET from there on are real. If none does, then no unwinder looks there.
std::vector<UnwindFrame::Epilogue> findEpilogues(ArrayRef<uint8_t> procedure,
                                                 const UnwindFrame &frame) {
  std::vector<UnwindFrame::Epilogue> found;
  for (uint32_t at = frame.prologueSize; at < procedure.size(); ++at) {
    if (procedure[at] != retOpcode)
      continue;
    const ArrayRef<uint8_t> body = procedure.take_front(at).drop_front(frame.prologueSize);
    const uint32_t start = frame.prologueSize + withoutPops(body, frame).size();
    if (start != at || endsInRelease(body))
      found.push_back({start, at + 1 - start});
  }
  return found;
}

} // namespace omasm
