// MC writes the size prefixes and all that follows them. The others are added here, because ml
// drops needless segment overrides, and has an order of its own.
#include "X86/Emitter.h"

#include "X86/Messages.h"

#include "llvm/MC/MCExpr.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cstring>
#include <optional>

using llvm::MCOperand;

namespace omasm::x86 {
namespace {

constexpr char waitOpcode = '\x9B';
constexpr char lockPrefix = '\xF0';
constexpr char operandSizePrefix = '\x66';
constexpr char addressSizePrefix = '\x67';
constexpr llvm::StringLiteral segmentPrefixes = "\x26\x2E\x36\x3E\x64\x65";
constexpr unsigned longestInstruction = 15;

/// Of the prefixes that come before REX.
std::optional<PrefixRole> roleOf(char byte) {
  if (byte == operandSizePrefix)
    return PrefixRole::OperandSize;
  if (byte == addressSizePrefix)
    return PrefixRole::AddressSize;
  if (segmentPrefixes.contains(byte))
    return PrefixRole::Segment;
  if (StringRef("\xF0\xF2\xF3").contains(byte))
    return PrefixRole::Other;
  return std::nullopt;
}

void checkRegisters(const Instruction &instruction, Mode mode) {
  bool extended = false, wide = false, high = false;
  for (const Operand &operand : instruction.usedOperands()) {
    const bool isRegister = operand.kind == Operand::Kind::Register;
    const Register base = operand.base;
    extended |=
        base.number >= (base.kind == RegisterClass::Byte ? 4 : 8) || operand.index.number >= 8;
    wide |= isRegister && base.kind == RegisterClass::Qword;
    high |= isRegister && base.kind == RegisterClass::HighByte;
  }
  if (extended && mode != Mode::Bits64)
    fail(msg::notOnProcessor);
  if (high && (extended || wide))
    fail(msg::highByteWithRex);
}

} // namespace

Emitter::Emitter(Mode mode)
    : mode(mode), target(mode), encoder(target.createEmitter()),
      unknown(llvm::MCConstantExpr::create(0, target.context)) {}

void Emitter::add(Register reg) {
  const unsigned number = tables::registers[unsigned(reg.kind) * registersInClass + reg.number];
  inst.addOperand(MCOperand::createReg(number));
}

void Emitter::addNumber(int64_t value, bool relocated, Encoding::Field field) {
  if (!relocated)
    return add(value);
  inst.addOperand(MCOperand::createExpr(unknown));
  fields.push_back(field);
}

void Emitter::overrideSegment(Register segment, Register usual) {
  if (segment && segment != usual)
    bytes.push_back(segmentPrefixes[segment.number]);
}

void Emitter::addMemory(const Signature &signature, const Instruction &instruction, uint8_t index) {
  const Pattern &pattern = signature.operands[index];
  const Operand &memory = instruction.operands[index];
  Address address = addressOf(memory, mode);
  // EVEX scales a displacement of one byte, which MC forgets in a 16-bit address. So it gets two.
  const bool needsWord =
      memory.fullWidth || (signature.scheme == Scheme::Evex && address.displacement != 0);
  if (address.size == 2 && needsWord)
    address.displacement += 0x10000;
  if (instruction.mnemonic != Mnemonic::Lea)
    overrideSegment(memory.segment, address.defaultSegment());

  if (memory.offsetSize && !address.base && !address.index) [[unlikely]] {
    hasForeignAddress = true;
    address.base = reg::general(reg::BP, address.size);
    if (pattern.role == Role::Absolute)
      bytes.push_back(addressSizePrefix);
  }

  const bool ripRelative = mode == Mode::Bits64 && memory.relocated && !memory.isAbsolute &&
                           !address.base && !address.index;
  if (pattern.role != Role::Absolute) {
    if (ripRelative)
      inst.addOperand(MCOperand::createReg(tables::constants.rip));
    else
      add(address.base);
    add(address.index ? memory.scale : 1);
    add(address.index);
  }
  const uint8_t fieldSize =
      pattern.role == Role::Absolute ? address.size : std::min(address.size, 4U);
  addNumber(address.displacement, memory.relocated || locatesDisplacement,
            {index, 0, fieldSize, ripRelative});
  if (memory.fullWidth || hasForeignAddress)
    inst.setFlags(inst.getFlags() | tables::constants.disp32Flag);
  else if (address.displacement == 0 &&
           memory.value != 0) // ml keeps a byte for what it has cut off
    inst.setFlags(inst.getFlags() | tables::constants.disp8Flag);
  add(Register{});

  // A tile's address needs a SIB byte. MOVDIR64B's register is an address of the same size.
  const Register other = instruction.operands[index == 0].base;
  if (instruction.count == 2 &&
      ((ripRelative && other.kind == RegisterClass::Tile) ||
       (pattern.size == 64 && other.isGeneral() && other.size() != address.size)))
    fail(msg::wrongOperands);
}

/// MC gives an address without registers the size of the mode. For the other size it has encoded
/// one from BP, which differs only in the mode bits of ModRM; or the accumulator's own form, which
/// ends with the address.
void Emitter::makeDirect(const Signature &signature, const Instruction &instruction) {
  constexpr char withoutMod = 0x3F;
  const ArrayRef<Operand> operands = instruction.usedOperands();
  const Operand *memory =
      llvm::find_if(operands, [](const Operand &operand) { return operand.offsetSize; });
  if (signature.operands[memory - operands.begin()].role != Role::Absolute) {
    bytes[bytes.size() - immediateSize - memory->offsetSize - 1] &= withoutMod;
    return;
  }
  bytes.pop_back_n(addressSize(mode));
  for (unsigned byte = 0; byte < memory->offsetSize; ++byte)
    bytes.push_back(memory->relocated ? char{} : char(memory->value >> 8 * byte));
}

void Emitter::addOperand(const Signature &signature, const Instruction &instruction,
                         uint8_t index) {
  const Pattern &pattern = signature.operands[index];
  const Operand &operand = instruction.operands[index];
  if (pattern.role == Role::Immediate)
    immediateSize += pattern.size;
  if (pattern.isRegister())
    add(operand.base);
  else if (pattern.isMemory())
    addMemory(signature, instruction, index);
  else
    addNumber(operand.value, operand.relocated, {index, 0, pattern.size, false});
}

void Emitter::addImplied(Slot slot, const Form &form, const Instruction &instruction) {
  switch (slot) {
  case Slot::Mask:
    assert(instruction.mask.kind == RegisterClass::Mask);
    return add(instruction.mask);
  case Slot::Rounding:
    return add(int(instruction.rounding) - int(Rounding::Nearest));
  case Slot::Source:
    add(reg::general(reg::SI, addressSize(mode)));
    return add(Register{});
  case Slot::Destination:
    return add(reg::general(reg::DI, addressSize(mode)));
  case Slot::St1:
    return add(Register{RegisterClass::Float, 1});
  case Slot::RipRelative:
    inst.addOperand(MCOperand::createReg(tables::constants.rip));
    add(1);
    add(Register{});
    add(0);
    return add(Register{});
  default:
    return add(form.constant);
  }
}

void Emitter::addStringPrefixes(const Signature &signature, const Instruction &instruction) {
  unsigned commonSize = 0;
  for (unsigned i = 0; i < signature.count; ++i) {
    const Operand &operand = instruction.operands[i];
    const Role role = signature.operands[i].role;
    if (role == Role::Source)
      overrideSegment(operand.segment, reg::ds);
    else if (role != Role::Destination)
      continue;
    else if (operand.segment && operand.segment != reg::es)
      fail(msg::wrongOperands);
    if (!operand.base && !operand.index)
      continue;
    const unsigned size = addressOf(operand, mode).size;
    if (commonSize && size != commonSize)
      fail(mode == Mode::Bits64 ? msg::wrongOperands : msg::mixedAddressSizes);
    commonSize = size;
  }
  if (commonSize && commonSize != addressSize(mode))
    bytes.push_back(addressSizePrefix);
}

void Emitter::addPrefixes(const Form &form, const Instruction &instruction, Prefixes prefixes) {
  if (form.waits)
    bytes.push_back(waitOpcode);
  if (prefixes.repeat)
    bytes.push_back(char(prefixes.repeat));
  if (prefixes.hint)
    bytes.push_back(char(prefixes.hint));
  if (prefixes.locks)
    bytes.push_back(lockPrefix);
  if (form.prefix)
    bytes.push_back(char(form.prefix));
  const Signature &signature = signatureOf(form);
  const auto isString = [](const Pattern &p) {
    return p.role == Role::Source || p.role == Role::Destination;
  };
  if (isString(signature.operands[0]) || isString(signature.operands[1]))
    addStringPrefixes(signature, instruction);
}

/// The place in `bytes` of REX, VEX or the opcode.
unsigned Emitter::endOfPrefixes(const Form &form) const {
  const auto isPrefix = [](char byte) { return roleOf(byte).has_value(); };
  return std::find_if_not(bytes.begin() + (form.waits ? 1 : 0), bytes.end(), isPrefix) -
         bytes.begin();
}

bool Emitter::isRex(char byte) const { return mode == Mode::Bits64 && uint8_t(byte) >> 4 == 4; }

void Emitter::setW(const Form &form) {
  constexpr char rexW = 0x48;
  constexpr char vexW = '\x80'; // in the last of its three bytes
  const unsigned place = endOfPrefixes(form);
  if (signatureOf(form).scheme != Scheme::Legacy)
    bytes[place + 2] |= vexW;
  else if (isRex(bytes[place]))
    bytes[place] |= rexW;
  else
    bytes.insert(bytes.begin() + place, rexW);
}

/// ml's order is a repeat, the address size, the operand size and the segment. LOCK, a hint and a
/// prefix that is part of the opcode come after those if there is a REX, and otherwise before them.
void Emitter::sortPrefixes(const Form &form, Prefixes prefixes) {
  auto *const begin = bytes.begin() + (form.waits ? 1 : 0);
  auto *const end = bytes.begin() + endOfPrefixes(form);
  const auto isXmm = [](const Pattern &pattern) { return pattern.kind == RegisterClass::Xmm; };
  const bool givesSize = mode == Mode::Bits16 ? llvm::none_of(signatureOf(form).operands, isXmm)
                                              : form.isOnWords || form.prefix == operandSizePrefix;
  const unsigned rankOfOthers = isRex(*end) && !prefixes.repeat ? 4 : 0;
  const auto rankOf = [&](char byte) -> unsigned {
    if (byte == addressSizePrefix)
      return 1;
    if (byte == operandSizePrefix && givesSize)
      return 2;
    return segmentPrefixes.contains(byte) ? 3 : rankOfOthers;
  };
  for (auto *next = begin; next != end; ++next) // an insertion sort, which allocates nothing
    std::rotate(std::ranges::upper_bound(begin, next, rankOf(*next), {}, rankOf), next, next + 1);
}

void Emitter::emit(const Form &form, const Instruction &instruction, Prefixes prefixes,
                   Encoding &result) {
  checkRegisters(instruction, mode);
  inst.clear();
  inst.setFlags(prefixes.request == PrefixKind::Vex3 || form.setsW ? tables::constants.vex3Flag
                                                                   : 0);
  bytes.clear();
  fixups.clear();
  fields.clear();
  immediateSize = 0;
  hasForeignAddress = false;

  addPrefixes(form, instruction, prefixes);
  const Signature &signature = signatureOf(form);
  for (const Slot slot : signature.slots) {
    if (slot == Slot::End)
      break;
    if (slot < Slot::End)
      addOperand(signature, instruction, uint8_t(slot));
    else
      addImplied(slot, form, instruction);
  }

  const unsigned start = bytes.size();
  inst.setOpcode(form.opcode);
  encoder->encodeInstruction(inst, bytes, fixups, target.subtarget);
  if (form.secondByte)
    bytes[start + 1] = char(form.secondByte);
  if (hasForeignAddress) [[unlikely]]
    makeDirect(signature, instruction);
  const unsigned sizeFromMC = bytes.size() - start;
  if (form.setsW || prefixes.setsW)
    setW(form);
  if (start || bytes[0] == addressSizePrefix || form.isOnWords ||
      (mode == Mode::Bits16 && bytes[0] == operandSizePrefix))
    sortPrefixes(form, prefixes);
  if (bytes.size() > longestInstruction && !locatesDisplacement)
    fail(msg::prefixNotAllowed);

  assert(fields.size() <= fixups.size() &&
         "MC has a fixup for each relocated field, and for a target");
  std::memcpy(result.bytes.data(), bytes.data(), result.bytes.size());
  result.size = bytes.size();
  result.immediateSize = immediateSize;
  result.fieldCount = fields.size();
  for (unsigned i = 0; i < fields.size(); ++i) {
    result.fields[i] = fields[i];
    result.fields[i].offset = bytes.size() - sizeFromMC + fixups[i].getOffset();
  }
}

/// MC tells only where relocated fields lie. So the displacement is made one, and if the
/// instruction grows no longer for that, it had the full field already.
EncodingLayout Emitter::layOut(const Form &form, const Instruction &instruction, Prefixes prefixes,
                               const Encoding &actual) {
  EncodingLayout layout;
  layout.prefixOffset = form.waits ? 1 : 0;
  for (unsigned i = layout.prefixOffset; i < actual.size; ++i) {
    const std::optional<PrefixRole> role = roleOf(actual.bytes[i]);
    if (role || isRex(actual.bytes[i]))
      layout.prefixes.push_back(role.value_or(PrefixRole::Other));
    if (!role)
      break;
  }
  const auto isMemory = [](const Operand &operand) {
    return operand.kind == Operand::Kind::Memory;
  };
  if (llvm::none_of(instruction.usedOperands(), isMemory))
    return layout;

  Encoding widened;
  const llvm::SaveAndRestore locating(locatesDisplacement, true);
  emit(form, instruction, prefixes, widened);
  for (const Encoding::Field &field : ArrayRef(widened.fields).take_front(widened.fieldCount)) {
    if (widened.size == actual.size && isMemory(instruction.operands[field.operand])) {
      layout.displacementOffset = field.offset;
      layout.displacementSize = field.size;
    }
  }
  return layout;
}

} // namespace omasm::x86
