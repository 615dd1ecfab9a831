// Fills an MCInst with operands, going by the opcode's description.
#include "Sample.h"

using namespace llvm;
using namespace omasm::x86;

namespace omasm::formgen {
namespace {

constexpr unsigned addressOperands = 5; // base, scale, index, displacement, segment
constexpr int64_t wideNumber = 0x123456789ABCDE0D;
constexpr int64_t noPredicate = 0x65;

class Sampler {
public:
  Sampler(const Oracle &oracle, unsigned opcode)
      : oracle(oracle), description(oracle.instructions->get(opcode)) {
    inst.setOpcode(opcode);
  }

  std::vector<Sample> run();

private:
  bool addGroup();
  bool addRegister();
  bool isAddress(unsigned first) const;
  void addAddress();
  void addImplicitAddress();
  void sizeNumber(Sample::Group &group, unsigned ordinal);
  std::string mnemonicWith(const Sample::Group &group, int64_t value);
  void addPredicates(Sample::Group &group, std::vector<Sample> &samples);

  const MCRegisterClass *classAt(unsigned i) const {
    return i < description.getNumOperands() ? oracle.classOf(description.operands()[i]) : nullptr;
  }
  bool holds(unsigned i, Register reg) const {
    return classAt(i) && classAt(i)->contains(oracle.numberOf(reg));
  }
  Register pointer(uint8_t number) const { return reg::general(number, addressSize(oracle.mode)); }
  void add(Register reg) { inst.addOperand(MCOperand::createReg(oracle.numberOf(reg))); }
  void add(int64_t value) { inst.addOperand(MCOperand::createImm(value)); }
  void start(Pattern pattern) { sample.groups.push_back({pattern, inst.getNumOperands()}); }

  const Oracle &oracle;
  const MCInstrDesc &description;
  Sample sample;
  MCInst &inst = sample.inst;
  // No opcode implies these registers, and both machines have them.
  SmallVector<unsigned> freeNumbers{3, 5, 6, 7};
};

bool Sampler::isAddress(unsigned first) const {
  return classAt(first) && !classAt(first + 1) && classAt(first + 2) && !classAt(first + 3) &&
         holds(first + addressOperands - 1, reg::ds);
}

void Sampler::addAddress() {
  Register index;
  for (RegisterClass kind : {RegisterClass::Xmm, RegisterClass::Ymm, RegisterClass::Zmm})
    if (holds(inst.getNumOperands() + 2, {kind, 4}))
      index = {kind, 4};
  start({Role::Memory, index.kind});
  add(pointer(reg::B));
  add(1);
  add(index);
  add(0);
  add(Register{});
}

void Sampler::addImplicitAddress() {
  const unsigned first = inst.getNumOperands();
  const bool hasSegment = holds(first + 1, reg::ds);
  if (!classAt(first)) {
    start({Role::Absolute});
    add(wideNumber >> (64 - 8 * addressSize(oracle.mode)));
  } else {
    start({hasSegment ? Role::Source : Role::Destination});
    sample.groups.back().slot = hasSegment ? Slot::Source : Slot::Destination;
    add(pointer(hasSegment ? reg::SI : reg::DI));
  }
  if (hasSegment)
    add(Register{});
}

bool Sampler::addRegister() {
  const unsigned i = inst.getNumOperands();
  start({Role::Register});
  if (int tied = description.getOperandConstraint(i, MCOI::TIED_TO); tied >= 0) {
    inst.addOperand(MCOperand(inst.getOperand(tied)));
    return true;
  }
  for (const unsigned &number : freeNumbers) {
    for (MCPhysReg member : *classAt(i)) {
      // CH and BPL share a number. Only BPL goes with a REX prefix, which only x64 has.
      const Register unfit = oracle.mode == Mode::Bits64
                                 ? Register{RegisterClass::HighByte, uint8_t(number % 4)}
                                 : Register{};
      if (oracle.registers->getEncodingValue(member) == number &&
          member != oracle.numberOf(unfit)) {
        inst.addOperand(MCOperand::createReg(member));
        freeNumbers.erase(&number);
        return true;
      }
    }
  }
  return false;
}

bool Sampler::addGroup() {
  const unsigned i = inst.getNumOperands();
  const unsigned type = description.operands()[i].OperandType;
  if (isAddress(i)) {
    addAddress();
  } else if (type == MCOI::OPERAND_MEMORY) {
    addImplicitAddress();
  } else if (classAt(i)) {
    return addRegister();
  } else {
    start({type == MCOI::OPERAND_PCREL ? Role::Target : Role::Immediate});
    add(0);
  }
  return true;
}

/// Measures the number's field, and gives it a value that no smaller field holds.
void Sampler::sizeNumber(Sample::Group &group, unsigned ordinal) {
  MCOperand &operand = inst.getOperand(group.first);
  const auto zeros = oracle.encode(inst);
  operand.setImm(-1);
  for (auto [zero, one] : zip(zeros, oracle.encode(inst)))
    group.pattern.size += zero != one;
  const unsigned bits = 8 * group.pattern.size;
  operand.setImm((bits > 8 ? wideNumber >> (64 - bits) : wideNumber & 0xF) + ordinal);
}

std::string Sampler::mnemonicWith(const Sample::Group &group, int64_t value) {
  MCInst variant = inst;
  variant.getOperand(group.first).setImm(value);
  return StringRef(oracle.print(variant)).split(' ').first.str();
}

/// Adds the samples whose mnemonic stands for the number, as CMPLTPS does for CMPPS with 1.
void Sampler::addPredicates(Sample::Group &group, std::vector<Sample> &samples) {
  const bool isCondition =
      description.operands()[group.first].OperandType >= MCOI::OPERAND_FIRST_TARGET;
  const std::string plain = isCondition ? "" : mnemonicWith(group, noPredicate);
  group.slot = Slot::Constant;
  for (int value = 0; value < (isCondition ? 16 : 32); ++value) {
    if (mnemonicWith(group, value) == plain)
      continue;
    inst.getOperand(group.first).setImm(value);
    samples.push_back(sample);
    inst.getOperand(group.first).setImm(noPredicate);
  }
  if (!isCondition) {
    group.slot.reset();
    samples.push_back(sample);
  }
}

std::vector<Sample> Sampler::run() {
  while (inst.getNumOperands() < description.getNumOperands())
    if (!addGroup())
      return {};

  Sample::Group *last = nullptr;
  for (auto [ordinal, group] : enumerate(sample.groups)) {
    if (group.pattern.role != Role::Immediate)
      continue;
    last = &group;
    if (description.operands()[group.first].OperandType < MCOI::OPERAND_FIRST_TARGET)
      sizeNumber(group, ordinal % 2);
  }
  if (last && StringRef(oracle.print(inst)).contains("{rn-sae}"))
    last->slot = Slot::Rounding;
  else if (last && mnemonicWith(*last, 0) != mnemonicWith(*last, 1)) {
    std::vector<Sample> samples;
    addPredicates(*last, samples);
    return samples;
  }
  return {sample};
}

} // namespace

std::vector<Sample> makeSamples(const Oracle &oracle, unsigned opcode) {
  constexpr uint64_t formatMask = 0x7F; // X86II::FormMask; format 0 has no encoding
  const MCInstrDesc &description = oracle.instructions->get(opcode);
  if (description.isPseudo() || (description.TSFlags & formatMask) == 0)
    return {};
  return Sampler(oracle, opcode).run();
}

} // namespace omasm::formgen
