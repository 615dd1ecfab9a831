// Tries a mnemonic's forms in order of preference. This runs once for each shape, so it need not be
// fast.
#include "X86/Selection.h"

#include "X86/Messages.h"
#include "X86/Mismatch.h"
#include "X86/Requirements.h"

#include "llvm/ADT/STLExtras.h"

namespace omasm::x86 {
namespace {

bool fitsNumber(const Pattern &pattern, const OperandShape &number) {
  const uint8_t operation = pattern.detail;
  if (pattern.size == 1 && operation > 1)         // ml gives a number with a size the full field
    return !number.size && number.has(operation); // ExtendsToWord is 2, and so on
  switch (pattern.size) {
  case 1:
    if (number.size) // BYTE PTR drops the upper bytes
      return number.size == 1;
    return number.has(operation ? OperandShape::Byte : OperandShape::Count);
  case 2: // ml lets an operation on words drop the upper half
    return number.has(operation ? OperandShape::Dword : OperandShape::Word);
  case 4:
    return number.has(operation == 8 ? OperandShape::SignedDword : OperandShape::Dword);
  default:
    return true;
  }
}

bool fitsRelocation(const Pattern &pattern, const OperandShape &relocation) {
  const bool extended = pattern.size == 1 && pattern.detail > 1;
  return !extended && pattern.size >= relocation.size;
}

bool fitsMemory(const Pattern &pattern, const OperandShape &memory) {
  if (pattern.kind != memory.kind || memory.has(OperandShape::Broadcast) != (pattern.detail != 0))
    return false;
  if ((memory.number && memory.number != pattern.detail) ||
      (memory.size && pattern.size && memory.size != pattern.size))
    return false;
  switch (pattern.role) {
  case Role::Absolute:
    return memory.has(OperandShape::Direct);
  case Role::FarPointer: // a DWORD is a near pointer unless its type says otherwise
    return memory.has(OperandShape::Far) || pattern.size != 4;
  default:
    return !memory.has(OperandShape::Distant | OperandShape::Far);
  }
}

bool fits(const Pattern &pattern, const OperandShape &operand) {
  switch (operand.category) {
  case OperandShape::Register:
    return pattern.isRegister() && pattern.kind == operand.kind &&
           (pattern.role == Role::Register || pattern.detail == operand.number);
  case OperandShape::Number:
    return (pattern.role == Role::Immediate && fitsNumber(pattern, operand)) ||
           (pattern.role == Role::Nibble && operand.number <= OperandShape::nibble) ||
           (pattern.role == Role::Constant && operand.number == pattern.detail);
  case OperandShape::Relocation:
    return pattern.role == Role::Immediate && fitsRelocation(pattern, operand);
  default:
    return pattern.isMemory() && fitsMemory(pattern, operand);
  }
}

bool isUnsizedMemory(const OperandShape &operand) {
  return operand.category == OperandShape::Memory && !operand.size;
}

bool fits(const Form &form, const Shape &shape, Machine machine) {
  const Signature &signature = signatureOf(form);
  if (!(form.machines & bit(machine)) || signature.count != shape.count ||
      signature.masking != shape.masking || signature.control != shape.control)
    return false;
  if (shape.request != PrefixKind::None &&
      signature.scheme != (shape.request == PrefixKind::Evex ? Scheme::Evex : Scheme::Vex))
    return false;
  for (const auto &[pattern, operand] : llvm::zip(signature.operands, shape.operands())) {
    const bool needsEvex =
        operand.category != OperandShape::Number && operand.has(OperandShape::NeedsEvex);
    if (!fits(pattern, operand) || (needsEvex && signature.scheme != Scheme::Evex) ||
        (form.needsSize && isUnsizedMemory(operand)))
      return false;
    // On x64 the long form is only for an address that the others cannot reach.
    if (pattern.role == Role::Absolute && machine == Machine::X64 &&
        !operand.has(OperandShape::Distant))
      return false;
  }
  return true;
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

const Form *findForm(const Shape &shape, Machine machine) {
  const Form *found = nullptr;
  for (const Form &form : formsOf(shape.mnemonic)) {
    if (!fits(form, shape, machine))
      continue;
    if (found && areRivals(*found, form, shape))
      return nullptr;
    if (!found)
      found = &form;
  }
  return found;
}

/// A whole vector may go by the type of its elements, and a part of one by the type of the whole.
const Form *findFormForVector(Shape shape, Machine machine) {
  const auto isVector = [](const OperandShape &operand) {
    return Register{operand.kind}.isVector();
  };
  const auto isMemory = [](const OperandShape &operand) {
    return operand.category == OperandShape::Memory;
  };
  const size_t index = llvm::find_if(shape.slots, isMemory) - shape.slots.begin();
  if (index == maxOperands || llvm::none_of(shape.slots, isVector))
    return nullptr;
  const auto isWhole = [](unsigned size) { return size == 16 || size == 32 || size == 64; };
  const bool saysWhole = isWhole(std::exchange(shape.slots[index].size, 0));
  const Form *form = findForm(shape, machine);
  return form && isWhole(signatureOf(*form).operands[index].size) != saysWhole ? form : nullptr;
}

/// ml64 keeps the value of 0FFFFFFF0h or 0FFFFFFFFFFFFFFF0h where there is a field of eight bytes
/// for it. Elsewhere, both are -16.
void placeHighNumber(OperandShape &number, unsigned widestField) {
  if (widestField == 8)
    number.traits &= ~OperandShape::SignedDword;
  else if (number.has(OperandShape::Dword))
    number.traits |= OperandShape::SignedDword |
                     (number.has(OperandShape::ExtendsToDword) ? OperandShape::ExtendsToQword : 0);
}

/// Fills in what one operand implies about another, or about the instruction.
void inferSizes(Shape &shape, Machine machine) {
  OperandShape &first = shape.slots[0];
  OperandShape &second = shape.slots[1];
  const bool transfers = shape.mnemonic == Mnemonic::Call || shape.mnemonic == Mnemonic::Jmp;
  if (transfers && isUnsizedMemory(first) &&
      (shape.masm51 || first.has(OperandShape::Near | OperandShape::Far)))
    first.size = first.has(OperandShape::Far) ? 6 : pointerSize(machine);
  // Only MOV to a register has a field for a whole 64-bit address.
  const uint8_t widest =
      shape.mnemonic == Mnemonic::Mov && first.kind == RegisterClass::Qword ? 8 : 4;
  for (OperandShape &operand : shape.slots) {
    if (operand.category == OperandShape::Relocation && (!operand.size || operand.size > widest))
      operand.size = widest;
    if (operand.category == OperandShape::Number && operand.number == OperandShape::high)
      placeHighNumber(operand, widest);
    if (operand.category == OperandShape::Memory && !transfers)
      operand.traits &= ~OperandShape::Far;
  }

  if (shape.count == 2 && isUnsizedMemory(first) && second.category != OperandShape::Memory &&
      second.category != OperandShape::Register)
    first.size = !second.size && shape.masm51 ? 4 : second.size;

  // Beside a byte register, ml takes a structure of no machine type's size for its first byte.
  OperandShape &other = first.kind == RegisterClass::Byte ? second : first;
  if (other.category == OperandShape::Memory &&
      (first.kind == RegisterClass::Byte || second.kind == RegisterClass::Byte) &&
      !llvm::is_contained({1, 2, 4, 6, 8, 10}, other.size))
    other.size = 0;

  if (shape.mnemonic == Mnemonic::Push && first.category != OperandShape::Register &&
      first.category != OperandShape::Memory) {
    if (first.size == 2)
      shape.mnemonic = Mnemonic::Pushw;
    else if (first.size == 1 && first.category == OperandShape::Number)
      first = {OperandShape::Number, {}, 0, first.number, 0xFF};
  }
}

} // namespace

bool anyFormFits(const Shape &shape, Machine machine) {
  return llvm::any_of(formsOf(shape.mnemonic),
                      [&](const Form &form) { return fits(form, shape, machine); });
}

const Form &selectForm(Shape shape, Machine machine, Processor processor) {
  checkProcessor(shape, processor);

  inferSizes(shape, machine);
  const auto find = [&](PrefixKind request) {
    Shape requested = shape;
    requested.request = request;
    const Form *form = findForm(requested, machine);
    return form ? form : findFormForVector(requested, machine);
  };
  const AvxEncoding preference =
      shape.request == PrefixKind::None ? processor.avxEncoding : AvxEncoding::First;
  const Form *form = find(shape.request);
  if (!form)
    explainMismatch(shape, machine);
  if (preference == AvxEncoding::First)
    return *form;
  if (const Form *other =
          find(preference == AvxEncoding::Evex ? PrefixKind::Evex : PrefixKind::Vex))
    return *other;
  if (preference == AvxEncoding::NoEvex && signatureOf(*form).scheme == Scheme::Evex)
    fail(msg::notOnProcessor);
  return *form;
}

} // namespace omasm::x86
