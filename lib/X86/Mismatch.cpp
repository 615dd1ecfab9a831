// ml counts the operands first, then checks what kind of thing the first one is, then its size, and
// only then looks at the others.
#include "X86/Mismatch.h"

#include "X86/Messages.h"
#include "X86/Selection.h"

#include "llvm/ADT/STLExtras.h"

namespace omasm::x86 {
namespace {

/// The kinds of first operand that ml tells apart, as a register of each or as one of these.
constexpr RegisterClass memoryGroup = RegisterClass::None;
constexpr RegisterClass immediateGroup = RegisterClass::HighByte; // which no shape has

RegisterClass groupOf(RegisterClass kind) {
  if (kind == RegisterClass::Dword || kind == RegisterClass::Qword)
    return RegisterClass::Word;
  if (kind == RegisterClass::Debug || kind == RegisterClass::Test)
    return RegisterClass::Control;
  return Register{kind}.isVector() ? RegisterClass::Xmm : kind;
}

RegisterClass groupOf(const OperandShape &operand) {
  if (operand.category == OperandShape::Register)
    return groupOf(operand.kind);
  return operand.category == OperandShape::Memory ? memoryGroup : immediateGroup;
}

RegisterClass groupOf(const Pattern &pattern) {
  if (pattern.isRegister())
    return groupOf(pattern.kind);
  return pattern.isMemory() ? memoryGroup : immediateGroup;
}

const Message &errorForFirst(RegisterClass group) {
  switch (group) {
  case memoryGroup:
    return msg::memoryFirst;
  case immediateGroup:
    return msg::immediateFirst;
  case RegisterClass::Byte:
    return msg::byteRegisterFirst;
  case RegisterClass::Word:
    return msg::wordRegisterFirst;
  case RegisterClass::Segment:
    return msg::segmentFirst;
  case RegisterClass::Control:
    return msg::specialRegisterFirst;
  default:
    return msg::coprocessorRegisterFirst;
  }
}

using Signatures = SmallVector<const Signature *, 64>;

template <class Test> bool any(const Signatures &signatures, Test test) {
  return llvm::any_of(signatures, [&](const Signature *signature) { return test(*signature); });
}

Signatures signaturesOf(Mnemonic mnemonic, Mode mode) {
  Signatures signatures;
  for (const Form &form : formsOf(mnemonic))
    if (form.modes & bit(mode))
      signatures.push_back(&signatureOf(form));
  return signatures;
}

bool isString(const Signature &signature) {
  return signature.slots[0] == Slot::Source || signature.slots[0] == Slot::Destination;
}

/// Whether ml's grammar fixes another number of operands. It does where all forms have as many.
bool breaksGrammar(const Signatures &signatures, size_t count) {
  return signatures.empty() ||
         (signatures[0]->count != count && !any(signatures, [&](const Signature &signature) {
            return signature.count != signatures[0]->count;
          }));
}

/// Each `explain` gives the error if the fault is of its kind, and otherwise null.
class Mismatch {
public:
  Mismatch(const Shape &shape, Mode mode)
      : shape(shape), mode(mode), all(signaturesOf(shape.mnemonic, mode)) {
    for (const Signature *signature : all)
      if (signature->count == shape.count && hasModifiersOf(shape, *signature) &&
          groupOf(signature->operands[0]) == groupOf(first))
        candidates.push_back(signature);
  }

  const Message &explain() const;

private:
  const Message &explainString() const;
  const Message *explainBranch() const;
  const Message *explainImmediate() const;
  const Message *explainDifferentSizes() const;
  const Message *explainFirstSize() const;
  SizeCheck sizeCheck() const;

  const Shape &shape;
  const Mode mode;
  const OperandShape &first = shape.slots[0];
  const OperandShape &second = shape.slots[1];
  const Signatures all;
  Signatures candidates; // those that ml goes on with once it has seen the first operand
};

const Message &Mismatch::explainString() const {
  if (any(all, [&](const Signature &s) { return isString(s) && s.count == shape.count; }))
    return anyFormFits(shape, mode) ? msg::operandNeedsSize : msg::wrongOperands;
  const bool takesMore =
      any(all, [&](const Signature &s) { return isString(s) && s.count > shape.count; });
  return takesMore ? msg::expressionExpected : msg::extraStringOperand;
}

const Message *Mismatch::explainBranch() const {
  if (!isBranch(shape.mnemonic) || first.category != OperandShape::Register)
    return nullptr;
  if (first.kind == RegisterClass::Dword)
    return &msg::noIndirectJump;
  return groupOf(first) == RegisterClass::Word ? &msg::wrongOperandSize : &msg::operandNeedsSize;
}

/// Of MOV, TEST and the arithmetic, with an immediate that is too large.
const Message *Mismatch::explainImmediate() const {
  const auto operatesOnFirst = [&](const Signature &s) {
    return s.operands[1].role == Role::Immediate && s.operands[1].detail == first.size;
  };
  if (!second.isImmediate() || first.size < 2 || shape.mnemonic == Mnemonic::Imul ||
      !any(candidates, operatesOnFirst))
    return nullptr;
  if (second.category == OperandShape::Relocation && mode == Mode::Bits64 && first.size == 2)
    return &msg::wrongOperandSize;
  if (first.size == 8)
    return second.size == 4 ? &msg::operandSizesDiffer : &msg::constantTooLarge;
  const bool isWide =
      second.category == OperandShape::Number && !second.size && !second.has(OperandShape::Dword);
  const bool hasByteForm = shape.mnemonic != Mnemonic::Mov && shape.mnemonic != Mnemonic::Test;
  return first.size == 2 && isWide && hasByteForm ? &msg::constantTooLarge
                                                  : &msg::operandSizesDiffer;
}

/// The fault is this if a form takes its size from a register, and the other of the first two
/// operands differs.
const Message *Mismatch::explainDifferentSizes() const {
  const bool hasRegister =
      first.category == OperandShape::Register || second.category == OperandShape::Register;
  if (shape.count < 2 || first.isImmediate() || second.isImmediate() || !hasRegister)
    return nullptr;
  Shape alike = shape;
  if (first.category == OperandShape::Register && second.category == OperandShape::Register) {
    if (groupOf(first) != RegisterClass::Word || groupOf(second) != RegisterClass::Word ||
        candidates[0]->scheme != Scheme::Legacy)
      return nullptr;
    alike.slots[1] = first;
    const bool fitsFirst = anyFormFits(alike, mode);
    alike.slots[0] = alike.slots[1] = second;
    return fitsFirst || anyFormFits(alike, mode) ? &msg::operandSizesDiffer : nullptr;
  }

  const unsigned memory = first.category == OperandShape::Memory ? 0 : 1;
  const OperandShape &reg = shape.slots[1 - memory];
  if (!shape.slots[memory].size)
    return nullptr;
  alike.slots[memory].size = reg.size;
  const bool sharesSize = llvm::any_of(formsOf(shape.mnemonic), [&](const Form &form) {
    const Signature &signature = signatureOf(form);
    const Pattern &pattern = signature.operands[memory];
    const bool hasOneSize = pattern.size == reg.size && (pattern.otherSizes & ~pattern.size) == 0;
    return !form.needsSizeIn && signature.scheme == Scheme::Legacy && pattern.isMemory() &&
           hasOneSize && fits(signature.operands[1 - memory], reg, mode);
  });
  return sharesSize && anyFormFits(alike, mode) ? &msg::operandSizesDiffer : nullptr;
}

/// ml checks the size of an only operand, and that of a first one that can only be a register. The
/// table names the exceptions.
SizeCheck Mismatch::sizeCheck() const {
  if (const SizeCheck listed = entryOf(shape.mnemonic).sizeCheck; listed != SizeCheck::Usual)
    return listed;
  const bool mayBeMemory = any(all, [](const Signature &s) { return s.operands[0].isMemory(); });
  return shape.count == 1 || !mayBeMemory ? SizeCheck::MissingOrWrong : SizeCheck::None;
}

const Message *Mismatch::explainFirstSize() const {
  const SizeCheck check = sizeCheck();
  const bool isMemory = first.category == OperandShape::Memory;
  if (check == SizeCheck::None)
    return nullptr;
  if (isMemory && !first.size)
    return &msg::operandNeedsSize;
  if (check == SizeCheck::Missing)
    return nullptr;

  const bool needsEvex =
      first.category == OperandShape::Register && first.has(OperandShape::NeedsEvex);
  OperandShape reachable = first;
  if (isMemory)
    reachable.traits &= ~OperandShape::Distant;
  const bool isAccepted = any(candidates, [&](const Signature &s) {
    return s.operands[0].role == Role::FixedRegister
               ? shape.count > 1 || s.operands[0].kind == first.kind
               : fits(s.operands[0], reachable, mode) && (!needsEvex || s.scheme == Scheme::Evex);
  });
  return isAccepted ? nullptr : &msg::wrongOperandSize;
}

const Message &Mismatch::explain() const {
  // MOVSD and CMPSD are also the names of SSE instructions.
  const bool isVector = llvm::any_of(shape.operands(), [](const OperandShape &operand) {
    return operand.kind == RegisterClass::Xmm;
  });
  if (any(all, isString) && !isVector)
    return explainString();
  if (shape.count == 0)
    return msg::syntaxError;
  if (const Message *error = explainBranch())
    return *error;
  if (candidates.empty())
    return errorForFirst(groupOf(first));
  for (const auto explainer :
       {&Mismatch::explainImmediate, &Mismatch::explainFirstSize, &Mismatch::explainDifferentSizes})
    if (const Message *error = (this->*explainer)())
      return *error;
  return msg::wrongOperands;
}

} // namespace

void checkOperandCount(Mnemonic mnemonic, size_t count, Mode mode) {
  if (breaksGrammar(signaturesOf(mnemonic, mode), count))
    fail(msg::syntaxError, "wrong number of operands for " + spelling(mnemonic));
}

void explainMismatch(const Shape &shape, Mode mode) {
  checkOperandCount(shape.mnemonic, shape.count, mode);
  fail(Mismatch(shape, mode).explain());
}

} // namespace omasm::x86
