// Reads a printed sample, such as "vaddps zmm3 {k5} {z}, zmm6, dword ptr [rbx]{1to16}", as a form.
#include "Sample.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

uint8_t memorySize(StringRef text) {
  return StringSwitch<uint8_t>(text.split(' ').first)
      .Case("byte", 1)
      .Case("word", 2)
      .Case("dword", 4)
      .Case("qword", 8)
      .Case("tbyte", 10)
      .Case("xmmword", 16)
      .Case("ymmword", 32)
      .Case("zmmword", 64)
      .Default(0);
}

/// Nothing for APX's EVEX forms of general instructions.
std::optional<Scheme> schemeOf(ArrayRef<char> bytes) {
  if (bytes.size() < 3)
    return Scheme::Legacy;
  const uint8_t escape = bytes[0], payload = bytes[1];
  // BOUND, LES, LDS and POP share these first bytes, but their samples have small ModRM bytes.
  if (payload < 0xC0 || (escape == 0x8F && (payload & 0x18) == 0))
    return Scheme::Legacy;
  if (escape == 0x62)
    return (payload & 7) == 4 ? std::nullopt : std::optional(Scheme::Evex);
  if (escape == 0xC4 || escape == 0xC5)
    return escape == 0xC5 ? Scheme::Vex2 : Scheme::Vex;
  return escape == 0x8F ? Scheme::Xop : Scheme::Legacy;
}

class Reader {
public:
  Reader(const Oracle &oracle, Sample &sample, Draft &form)
      : oracle(oracle), sample(sample), form(form) {}

  bool read(StringRef operand);
  bool fillSlots();

private:
  bool assign(Register reg, Slot slot);
  Pattern readMemory(StringRef text, Slot slot);
  Pattern readNumber(int64_t value, Slot slot);

  const Oracle &oracle;
  Sample &sample;
  Draft &form;
};

/// False if the register is none of the sample's, so that the opcode implies it.
bool Reader::assign(Register reg, Slot slot) {
  const unsigned encoding = oracle.registers->getEncodingValue(oracle.numberOf(reg));
  bool found = false;
  for (Sample::Group &group : sample.groups) {
    const MCOperand &operand = sample.inst.getOperand(group.first);
    if (group.pattern.role == Role::Register &&
        oracle.registers->getEncodingValue(operand.getReg()) == encoding) {
      group.slot = slot;
      found = true;
    }
  }
  return found;
}

Pattern Reader::readMemory(StringRef text, Slot slot) {
  for (Sample::Group &group : sample.groups) {
    Pattern pattern = group.pattern;
    if (!pattern.isMemory() || (pattern.role == Role::Destination) != text.contains("es:"))
      continue;
    group.slot = group.slot.value_or(slot);
    pattern.size = pattern.kind == RegisterClass::None ? memorySize(text) : 0;
    text.split("{1to").second.drop_back(text.ends_with("}")).getAsInteger(10, pattern.detail);
    return pattern;
  }
  return {};
}

Pattern Reader::readNumber(int64_t value, Slot slot) {
  for (Sample::Group &group : sample.groups) {
    const MCOperand &operand = sample.inst.getOperand(group.first);
    if (!group.slot && operand.isImm() && operand.getImm() == value) {
      group.slot = slot;
      return group.pattern;
    }
  }
  return {Role::Constant, RegisterClass::None, 0, uint8_t(value)};
}

bool Reader::read(StringRef operand) {
  if (operand.ends_with("sae}")) {
    form.control = operand == "{sae}" ? Control::Exceptions : Control::Rounding;
    return true;
  }
  if (const size_t mask = operand.find("{k"); mask != StringRef::npos) {
    form.masking = operand.ends_with("{z}") ? Masking::Zeroing : Masking::Merging;
    assign(oracle.findRegister(operand.substr(mask + 1, 2)), Slot::Mask);
    operand = operand.take_front(mask).rtrim();
    if (operand.empty())
      return true;
  }

  const auto slot = Slot(form.count);
  Pattern &pattern = form.operands.at(form.count++);
  if (const Register reg = oracle.findRegister(operand)) {
    const RegisterClass kind = reg.kind == RegisterClass::HighByte ? RegisterClass::Byte : reg.kind;
    pattern = assign(reg, slot) ? Pattern{Role::Register, kind}
                                : Pattern{Role::FixedRegister, kind, 0, reg.number};
  } else if (operand.contains('[')) {
    pattern = readMemory(operand, slot);
  } else if (int64_t value = 0; !operand.getAsInteger(10, value)) {
    pattern = readNumber(value, slot);
  }
  return pattern.role != Role::None;
}

bool Reader::fillSlots() {
  form.slots.fill(Slot::End);
  for (auto [slot, group] : zip(form.slots, sample.groups)) {
    if (!group.slot)
      return false;
    slot = *group.slot;
    if (slot == Slot::Constant)
      form.constant = sample.inst.getOperand(group.first).getImm();
  }
  return true;
}

} // namespace

std::optional<Reading> readSample(const Oracle &oracle, Sample sample) {
  const std::string printed = oracle.print(sample.inst);
  StringRef text = printed;
  Reading reading;
  Draft &form = reading.form;
  form.opcode = sample.inst.getOpcode();
  form.opcodeName = oracle.instructions->getName(form.opcode);
  constexpr uint64_t operandSizeMask = 3 << 7, onWords = 1 << 7; // X86II::OpSizeMask and OpSize16
  form.isOnWords = (oracle.instructions->get(form.opcode).TSFlags & operandSizeMask) == onWords;
  form.onRequest = text.consume_front("{vex} ");

  const auto [mnemonic, operands] = text.ltrim().split(' ');
  if (mnemonic.empty() || !isAlpha(mnemonic.front()))
    return std::nullopt;
  reading.mnemonic = mnemonic;

  Reader reader(oracle, sample, form);
  SmallVector<StringRef> pieces;
  operands.split(pieces, ',', -1, /*KeepEmpty=*/false);
  for (StringRef piece : pieces) {
    if (!reader.read(piece.trim()))
      return std::nullopt;
    reading.operands.emplace_back(piece.trim());
  }
  const std::optional<Scheme> scheme =
      reader.fillSlots() ? schemeOf(oracle.encode(sample.inst)) : std::nullopt;
  if (!scheme)
    return std::nullopt;
  form.scheme = *scheme;
  return reading;
}

} // namespace omasm::formgen
