// Tries a mnemonic's forms in order of preference. This runs once for each shape, so it need not be
// fast.
#include "X86/Selection.h"

#include "X86/Messages.h"
#include "X86/Mismatch.h"
#include "X86/Requirements.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

namespace omasm::x86 {
namespace {

bool fitsNumber(const Pattern &pattern, const OperandShape &number, Mode mode) {
  const uint8_t operation = pattern.detail;
  if (pattern.size == 1 && operation > 1) // ml gives a number with a size the full field
    return !number.size &&
           number.has(operation == 2 ? OperandShape::ExtendsToWord : OperandShape::ExtendsToDword);
  if (pattern.isSigned)
    return number.size <= pattern.size &&
           number.has(pattern.size == 2 ? OperandShape::SignedWord : OperandShape::SignedDword);
  // PTR cuts a number to size. In arithmetic, ml 6.14 does not mind one that is too large.
  if (number.size)
    return number.size <= pattern.size || (mode != Mode::Bits64 && operation > 1);
  switch (pattern.size) {
  case 1:
    return number.has(operation ? OperandShape::Byte : OperandShape::Count);
  case 2:
    return number.has(OperandShape::Word);
  case 4:
    return number.has(OperandShape::Dword);
  default:
    return true;
  }
}

/// ml64 cuts an address to 32 bits for an operation on those, but widens no offset to 64.
bool fitsRelocation(const Pattern &pattern, const OperandShape &relocation) {
  const uint8_t operation = pattern.detail;
  if (pattern.size == 1 && operation > 1)
    return false;
  if (relocation.size == 8 && operation == 4)
    return !pattern.isSigned;
  if (relocation.size == 4 && operation == 8)
    return false;
  return pattern.size >= (relocation.size ? relocation.size : 4);
}

bool takesSize(const Pattern &pattern, unsigned size) {
  if (pattern.refusesWide)
    return size != 32 && size != 64;
  return !size || !pattern.size || size == pattern.size ||
         (llvm::isPowerOf2_32(size) && (pattern.otherSizes & size) != 0);
}

bool fitsMemory(const Pattern &pattern, const OperandShape &memory) {
  if (pattern.kind != memory.kind || memory.has(OperandShape::Broadcast) != (pattern.detail != 0))
    return false;
  if ((memory.number && memory.number != pattern.detail) || !takesSize(pattern, memory.size))
    return false;
  switch (pattern.role) {
  case Role::Absolute:
    return memory.has(OperandShape::Direct);
  case Role::Source:
  case Role::Destination:
    return true;
  case Role::FarPointer: // a DWORD is a near pointer unless its type says otherwise
    return memory.has(OperandShape::Far) || pattern.size != 4;
  default:
    return !memory.has(OperandShape::Distant | OperandShape::Far);
  }
}

bool isUnsizedMemory(const OperandShape &operand) {
  return operand.category == OperandShape::Memory && !operand.size;
}

/// Whether the source leaves open how much memory is read.
bool isVague(const OperandShape &operand) {
  const bool isBroadcast =
      operand.category == OperandShape::Memory && operand.has(OperandShape::Broadcast);
  return isBroadcast ? !operand.number : isUnsizedMemory(operand);
}

bool grants(Scheme scheme, PrefixKind request) {
  switch (request) {
  case PrefixKind::Vex2:
    return scheme == Scheme::Vex2;
  case PrefixKind::Vex:
  case PrefixKind::Vex3:
    return scheme == Scheme::Vex2 || scheme == Scheme::Vex;
  case PrefixKind::Evex:
    return scheme == Scheme::Evex;
  default:
    return true;
  }
}

bool fitsForm(const Form &form, const Shape &shape, Mode mode) {
  const Signature &signature = signatureOf(form);
  if (!(form.modes & bit(mode)) || signature.count != shape.count)
    return false;
  for (const auto &[pattern, operand] : llvm::zip(signature.operands, shape.operands())) {
    const bool needsEvex =
        operand.category != OperandShape::Number && operand.has(OperandShape::NeedsEvex);
    if (!fits(pattern, operand, mode) || (needsEvex && signature.scheme != Scheme::Evex) ||
        ((form.needsSizeIn & bit(mode)) && isVague(operand)))
      return false;
    // The accumulator's own form takes no hint, and in 64-bit code it is the longer one.
    const bool avoidsAbsolute = shape.request == PrefixKind::Hint ||
                                (mode == Mode::Bits64 && !operand.has(OperandShape::Distant));
    if (pattern.role == Role::Absolute && avoidsAbsolute)
      return false;
  }
  return hasModifiersOf(shape, signature);
}

/// Whether the two read different amounts of memory, where the source does not say how much.
bool areRivals(const Form &one, const Form &other, const Shape &shape) {
  return llvm::any_of(llvm::enumerate(shape.operands()), [&](const auto &operand) {
    const Pattern &a = signatureOf(one).operands[operand.index()];
    const Pattern &b = signatureOf(other).operands[operand.index()];
    return operand.value().category == OperandShape::Memory &&
           (a.size != b.size || a.detail != b.detail);
  });
}

/// The first that fits, or null if there is none or it has a rival.
const Form *findForm(const Shape &shape, Mode mode) {
  const bool hasMemory = llvm::any_of(shape.operands(), [](const OperandShape &operand) {
    return operand.category == OperandShape::Memory;
  });
  const Form *found = nullptr;
  for (const Form &form : formsOf(shape.mnemonic)) {
    if (!fitsForm(form, shape, mode))
      continue;
    if (!hasMemory)
      return &form;
    if (found && areRivals(*found, form, shape))
      return nullptr;
    if (!found)
      found = &form;
  }
  return found;
}

/// CALL and JMP through memory take its size from its type, and only they care whether it is FAR.
void inferPointerSize(Shape &shape, Mode mode) {
  OperandShape &first = shape.slots[0];
  if (shape.mnemonic != Mnemonic::Call && shape.mnemonic != Mnemonic::Jmp) {
    for (OperandShape &operand : shape.slots)
      if (operand.category == OperandShape::Memory)
        operand.traits &= ~OperandShape::Far;
  } else if (first.category == OperandShape::Memory && first.has(OperandShape::Far)) {
    if (!first.size || mode == Mode::Bits64) // where the offset still has 32 bits
      first.size = mode == Mode::Bits16 ? 4 : 6;
  } else if (mode == Mode::Bits16 && first.category == OperandShape::Memory && first.size == 4 &&
             !first.has(OperandShape::Near)) {
    first.traits |= OperandShape::Far;
  } else if (isUnsizedMemory(first) && (shape.masm51 || first.has(OperandShape::Near))) {
    first.size = addressSize(mode);
  }
}

/// The size of an immediate chooses between PUSH and PUSHW. Any narrow one is extended.
void inferPush(Shape &shape, Mode mode) {
  OperandShape &pushed = shape.slots[0];
  if (mode == Mode::Bits16 && pushed.size < 4 && (pushed.size || pushed.has(OperandShape::Word)))
    shape.mnemonic = Mnemonic::Pushw;
  if (pushed.size == 2)
    shape.mnemonic = Mnemonic::Pushw;
  else if (pushed.size == 1 && pushed.category == OperandShape::Number)
    pushed = {OperandShape::Number, {}, 0, pushed.number, OperandShape::Extends};
  else if (pushed.size == 4 && pushed.category == OperandShape::Relocation)
    pushed.size = 0;
}

/// Fills in what one operand implies about another, or about the instruction.
void inferSizes(Shape &shape, Mode mode) {
  OperandShape &first = shape.slots[0];
  OperandShape &second = shape.slots[1];
  inferPointerSize(shape, mode);
  if (shape.mnemonic == Mnemonic::Push && first.isImmediate())
    inferPush(shape, mode);
  // In 16-bit code, ml pushes 0FFFFh as a word and -1 as a byte.
  if (mode == Mode::Bits16 && shape.mnemonic == Mnemonic::Pushw &&
      first.category == OperandShape::Number && !first.has(OperandShape::ExtendsToDword))
    first.traits &= ~OperandShape::ExtendsToWord;

  if (shape.count == 2 && second.category == OperandShape::Relocation && !second.size) {
    if (shape.mnemonic == Mnemonic::Mov && first.kind == RegisterClass::Qword)
      second.size = 8;
    else if (isUnsizedMemory(first))
      second.size = 4;
  }
  if (shape.count == 2 && isUnsizedMemory(first) && second.isImmediate())
    first.size = !second.size && shape.masm51 ? addressSize(mode) : second.size;

  // Beside a byte register, ml 6.14 takes a structure of no machine type's size for its first byte.
  OperandShape &other = first.kind == RegisterClass::Byte ? second : first;
  if (mode != Mode::Bits64 && other.category == OperandShape::Memory &&
      (first.kind == RegisterClass::Byte || second.kind == RegisterClass::Byte) &&
      !llvm::is_contained({1, 2, 4, 6, 8, 10}, other.size))
    other.size = 0;
}

} // namespace

bool fits(const Pattern &pattern, const OperandShape &operand, Mode mode) {
  switch (operand.category) {
  case OperandShape::Register:
    return pattern.isRegister() && pattern.kind == operand.kind &&
           (pattern.role == Role::Register || pattern.detail == operand.number);
  case OperandShape::Number:
    return (pattern.role == Role::Immediate && fitsNumber(pattern, operand, mode)) ||
           (pattern.role == Role::Nibble && operand.number <= OperandShape::nibble) ||
           (pattern.role == Role::Constant && operand.number == pattern.detail);
  case OperandShape::Relocation:
    return pattern.role == Role::Immediate && fitsRelocation(pattern, operand);
  default:
    return pattern.isMemory() && fitsMemory(pattern, operand);
  }
}

bool hasModifiersOf(const Shape &shape, const Signature &signature) {
  const bool wantsBroadcast = llvm::any_of(shape.operands(), [](const OperandShape &operand) {
    return operand.category == OperandShape::Memory && operand.has(OperandShape::Broadcast);
  });
  const bool broadcasts = llvm::any_of(signature.operands, [](const Pattern &pattern) {
    return pattern.isMemory() && pattern.detail != 0;
  });
  return grants(signature.scheme, shape.request) && signature.masking == shape.masking &&
         signature.control == shape.control && broadcasts == wantsBroadcast;
}

bool anyFormFits(const Shape &shape, Mode mode) {
  return llvm::any_of(formsOf(shape.mnemonic),
                      [&](const Form &form) { return fitsForm(form, shape, mode); });
}

const Form &selectForm(Shape shape, Mode mode, Processor processor) {
  checkProcessor(shape, processor);
  inferSizes(shape, mode);
  const Form *form = findForm(shape, mode);
  if (!form)
    explainMismatch(shape, mode);
  if (shape.request != PrefixKind::None || processor.avxEncoding == AvxEncoding::First)
    return *form;

  shape.request = processor.avxEncoding == AvxEncoding::Evex ? PrefixKind::Evex : PrefixKind::Vex;
  if (const Form *preferred = findForm(shape, mode))
    return *preferred;
  if (processor.avxEncoding == AvxEncoding::NoEvex && signatureOf(*form).scheme == Scheme::Evex)
    fail(msg::notOnProcessor);
  return *form;
}

} // namespace omasm::x86
