#include "Lower/Conversion.h"

#include "Expr/Arithmetic.h"
#include "Lower/Messages.h"
#include "Lower/Reach.h"
#include "X86/Address.h"
#include "X86/Messages.h"

namespace omasm {

using x86::Mnemonic;

static bool isFlat(const Context &context, Register segment) {
  const auto &assumed = context.environment().assumptions.segments;
  return assumed[segment.number].kind == SegmentAssumption::Kind::Flat;
}

/// The segment register through which a memory operand is reached, as ASSUME has it.
static Register segmentFor(const Context &context, const Value &value, Mode mode) {
  using Assumed = SegmentAssumption::Kind;
  const auto &assumed = context.environment().assumptions.segments;
  if (value.segment) {
    if (context.environment().assumptions.forbidsSegment(value.segment))
      fail(msg::assumedError);
    return value.segment;
  }
  if (mode == Mode::Bits64)
    return {};
  if (context.usesFrames()) [[unlikely]] {
    const std::optional<Reach> reach = findReach(context, value);
    if (!reach)
      throw Error{msg::unreachableSegment,
                  {},
                  {},
                  context.options.target.isSegmented() ||
                          context.settings.model == MemoryModel::None
                      ? "ASSUME says which register holds its segment"
                      : needsOmf};
    return reach->segment;
  }
  if (value.isFrameRelative)
    return reg::ss;
  bool usesStack = reg::addressesStack(value.base);
  Register usual = usesStack ? reg::ss : reg::ds;
  const Segment *home = value.label && !value.isOffset ? value.label->place.segment : nullptr;

  auto reaches = [&](uint8_t number) {
    return assumed[number].kind == Assumed::Flat ||
           context.segmentation.reaches(assumed[number].frame, *home);
  };
  if (!home || reaches(usual.number)) {
    // A string instruction takes no default from its operand's registers, so name the segment.
    const bool isNamed = value.hasRegisters() && (home || (value.label && usesStack));
    return isNamed && isFlat(context, usual) ? usual : Register{};
  }
  for (uint8_t number : {3, 2, 0, 4, 5}) // DS, SS, ES, FS, GS
    if (reaches(number))
      return {RegisterClass::Segment, number};
  if (home != context.segment && !reaches(reg::cs.number))
    fail(msg::unreachableSegment);
  return reg::cs;
}

FrameId frameFor(const Context &context, const Value &value, Mnemonic mnemonic) {
  if (value.isImmediate() && mnemonic != Mnemonic::Lea)
    return value.frame;
  const std::optional<Reach> reach = findReach(context, value);
  return reach ? reach->frame : value.frame;
}

/// Where segments have frames, the width of a label's own segment decides the size of its address.
static void sizeByLabel(const Context &context, const Value &value, Mode mode,
                        x86::Operand &operand) {
  const unsigned size = context.offsetSizeOf(*value.label);
  if (operand.kind == x86::Operand::Kind::Memory)
    operand.offsetSize = size == addressSize(mode) ? 0 : size;
  else if (value.part == Value::Part::Segment)
    operand.size = 2;
  else if (value.isCodeLabel() && value.typing != Value::Typing::Offset)
    operand.size = size;
  else if (!operand.size && value.label->isDefined())
    operand.size = size;
}

void convertOperand(const Context &context, const Value &value, Mnemonic mnemonic, Mode mode,
                    x86::Operand &operand) {
  using Kind = x86::Operand::Kind;
  operand.base = value.base;
  if (value.isRegister) {
    operand.kind = Kind::Register;
    return;
  }
  if (value.isFlat)
    throw Error{msg::typeConflict, {}, {}, "flat code has no segment addresses, and needs none"};
  operand.value = value.number;
  operand.relocated = value.label;
  operand.isAbsolute = value.label && !value.label->type && !value.label->isVariable;
  const bool takesAddress =
      mnemonic == Mnemonic::Lea && value.label && !(operand.isAbsolute && mode == Mode::Bits64);
  if (value.isImmediate() && !takesAddress) {
    if (value.type && value.typing >= Value::Typing::Label)
      operand.size = value.type->size;
    if (value.label && value.part > Value::Part::LowWord)
      operand.size = 4;
    const bool isLogical =
        mnemonic == Mnemonic::And || mnemonic == Mnemonic::Or || mnemonic == Mnemonic::Xor;
    operand.fullWidth = value.isDistance || (isLogical && !context.environment().signExtends);
    operand.huge = value.hasOtherSign && value.number < 0;
    // ml passes over the ones that NOT leaves in the upper half, as in NOT 80000000h.
    if (mode != Mode::Bits64 && operand.huge && !llvm::isInt<32>(value.number) &&
        llvm::Hi_32(value.number) == UINT32_MAX) {
      operand.value = llvm::Lo_32(value.number);
      operand.huge = false;
    }
    if (value.label && context.usesFrames()) [[unlikely]]
      sizeByLabel(context, value, mode, operand);
    return;
  }
  if (mode != Mode::Bits64 && !isNarrow(value.number))
    fail(msg::constantTooLarge);
  operand.kind = Kind::Memory;
  if (value.label && context.usesFrames()) [[unlikely]]
    sizeByLabel(context, value, mode, operand);
  else if (!value.hasRegisters() && context.usesFrames()) [[unlikely]]
    operand.offsetSize = otherAddressSize(context, value);
  operand.index = value.index;
  operand.scale = std::max<uint8_t>(value.scale, 1);
  operand.isScaled = value.scale != 0;
  operand.broadcast |= value.isBroadcast;
  operand.segment = mnemonic == Mnemonic::Lea ? value.segment : segmentFor(context, value, mode);
  if ((value.base ? value.base : value.index).kind == RegisterClass::Word && mode != Mode::Bits16 &&
      x86::addressOf(operand, mode).size == 2 &&
      isFlat(context, value.segment ? value.segment : reg::ds))
    fail(msg::narrowAddressRegister);
  // In ml, an OFFSET within an address makes the operand as large as that OFFSET.
  const Type *type = value.type;
  bool isNewerOffset = value.typing == Value::Typing::Offset && value.part > Value::Part::LowWord;
  if (!type || isNewerOffset || (type->isCode() && !x86::isBranch(mnemonic)))
    return;
  operand.size = type->size;
  if (type->isCode() || type->isPointer())
    operand.distance = type->isFar ? x86::Distance::Far : x86::Distance::Near;
}

bool cutToWords(ArrayRef<Value> values, x86::Instruction &instruction) {
  bool hasChanged = false;
  for (auto [value, operand] : llvm::zip_first(values, instruction.operands)) {
    if (!value.isImmediate() || value.label)
      continue;
    operand.value = signedInWords(value.inWords());
    hasChanged |= operand.value != value.number;
  }
  return hasChanged;
}

RelocationKind relocationFor(const Context &context, const Value &value, unsigned size) {
  if (context.options.target.isSegmented()) {
    if (value.part == Value::Part::Segment) {
      checkSegmentAddress(context, *value.label);
      return RelocationKind::SegmentBase;
    }
    if (value.part == Value::Part::HighByte)
      return RelocationKind::HighByte;
    if (value.part == Value::Part::LowByte || size == 1)
      return RelocationKind::LowByte;
    if (value.part == Value::Part::LoaderOffset && value.isImmediate())
      return size == 2 ? RelocationKind::LoaderOffset16 : RelocationKind::LoaderOffset32;
  } else if (value.part == Value::Part::Segment && context.is16Bit()) {
    throw Error{msg::typeConflict, {}, {}, needsOmf};
  }
  if (size == 2 && context.offsetSizeOf(*value.label) == 2)
    return RelocationKind::Address16;
  return relocationFor(value, size, context.options.target.machine);
}

RelocationKind relocationFor(const Value &value, unsigned size, Machine machine) {
  if (machine == Machine::X64 && (size < 4 || value.part == Value::Part::LowWord))
    fail(msg::typeConflict, "x64 has no 16-bit relocation");
  if (size == 2 && (value.part == Value::Part::LowWord || !value.label->type))
    return RelocationKind::Address16;
  if (size < 4)
    fail(msg::typeConflict);
  switch (value.part) {
  case Value::Part::LowWord:
    return RelocationKind::Address16;
  case Value::Part::ImageRelative:
    return RelocationKind::ImageRelative;
  case Value::Part::SectionRelative:
    return RelocationKind::SectionRelative;
  case Value::Part::LowDword:
    return RelocationKind::Address32;
  default:
    break;
  }
  return size == 8 ? RelocationKind::Address64 : RelocationKind::Address32;
}

} // namespace omasm
