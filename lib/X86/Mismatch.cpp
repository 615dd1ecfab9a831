// ml counts the operands first, then checks what kind of thing the first one is, and only then
// looks at their sizes.
#include "X86/Mismatch.h"

#include "X86/Messages.h"
#include "X86/Selection.h"

#include "llvm/ADT/STLExtras.h"

namespace omasm::x86 {
namespace {

/// The error for an operand in first place, which also serves to group the operands as ml does.
const Message &firstOperandError(OperandShape::Category category, RegisterClass kind) {
  if (category != OperandShape::Register)
    return category == OperandShape::Memory ? msg::memoryFirst : msg::immediateFirst;
  if (kind == RegisterClass::Byte)
    return msg::byteRegisterFirst;
  if (Register{kind}.isGeneral())
    return msg::wordRegisterFirst;
  if (kind == RegisterClass::Segment)
    return msg::segmentFirst;
  return kind <= RegisterClass::Test ? msg::specialRegisterFirst : msg::coprocessorRegisterFirst;
}

const Message &firstOperandError(const Pattern &pattern) {
  return firstOperandError(pattern.isRegister() ? OperandShape::Register
                           : pattern.isMemory() ? OperandShape::Memory
                                                : OperandShape::Number,
                           pattern.kind);
}

class Mismatch {
public:
  Mismatch(const Shape &shape, Machine machine) : shape(shape), machine(machine) {
    for (const Form &form : formsOf(shape.mnemonic))
      if (form.machines & bit(machine))
        signatures.push_back(&signatureOf(form));
  }

  const Message &explain() const;
  bool breaksGrammar() const { return !signatures.empty() && explainCount() == &msg::syntaxError; }

private:
  template <class Test> bool anySignature(Test test) const {
    return llvm::any_of(signatures, [&](const Signature *signature) { return test(*signature); });
  }
  bool takes(unsigned count) const {
    return anySignature([&](const Signature &signature) { return signature.count == count; });
  }
  bool isString() const {
    return anySignature([](const Signature &signature) {
      return signature.slots[0] == Slot::Source || signature.slots[0] == Slot::Destination;
    });
  }
  bool isFloatingPoint() const {
    const StringRef name = spelling(shape.mnemonic);
    return name == "wait" ||
           (name.starts_with("f") && entryOf(shape.mnemonic).requirement < Requirement::Mmx);
  }
  const Message *explainCount() const;
  const Message *explainFirst() const;
  const Message &explainSingle() const;
  const Message &explainPair() const;

  const Shape &shape;
  const Machine machine;
  SmallVector<const Signature *, 64> signatures;
  const OperandShape &first = shape.slots[0];
  const OperandShape &second = shape.slots[1];
};

const Message *Mismatch::explainCount() const {
  if (takes(shape.count))
    return nullptr;
  const bool takesMore = anySignature([&](const Signature &s) { return s.count > shape.count; });
  if (isString() && takes(0))
    return takesMore ? &msg::expressionExpected : &msg::extraStringOperand;
  const bool takesOperands = anySignature([](const Signature &s) { return s.count > 0; });
  if (isFloatingPoint() && !takesOperands)
    return &msg::takesNoOperands;

  // Elsewhere ml's grammar fixes the number of operands, unless they can be a coprocessor's.
  const bool varies = anySignature([&](const Signature &s) {
    return s.count != signatures[0]->count || llvm::any_of(s.operands, [](const Pattern &p) {
             return p.kind >= RegisterClass::Float;
           });
  });
  if (varies || (isFloatingPoint() && takesOperands))
    return nullptr;
  return &msg::syntaxError;
}

const Message *Mismatch::explainFirst() const {
  const Message &error = firstOperandError(first.category, first.kind);
  const bool allowed = anySignature([&](const Signature &signature) {
    return signature.count == shape.count && &firstOperandError(signature.operands[0]) == &error;
  });
  return allowed || !shape.count || isString() ? nullptr : &error;
}

const Message &Mismatch::explainSingle() const {
  const bool takesRegister = anySignature([](const Signature &signature) {
    return signature.count == 1 && signature.operands[0].isRegister();
  });
  const bool takesKind = anySignature([&](const Signature &signature) {
    return signature.count == 1 && signature.operands[0].role != Role::FixedRegister &&
           &firstOperandError(signature.operands[0]) ==
               &firstOperandError(first.category, first.kind);
  });
  if (!takesKind)
    return msg::wrongOperands;
  const bool sizeIsAtFault =
      first.category == OperandShape::Register
          ? shape.mnemonic != Mnemonic::Pushw && shape.mnemonic != Mnemonic::Pushd
          : !takesRegister || isBranch(shape.mnemonic);
  return sizeIsAtFault ? msg::wrongOperandSize : msg::wrongOperands;
}

const Message &Mismatch::explainPair() const {
  const auto sizeOf = [](const OperandShape &operand) -> unsigned {
    if (operand.category == OperandShape::Register && !Register{operand.kind}.isGeneral())
      return 0;
    return operand.category == OperandShape::Relocation ? 4
           : operand.category == OperandShape::Number   ? 0
                                                        : operand.size;
  };
  const auto isWide = [&](const OperandShape &operand) {
    return sizeOf(operand) == 2 || sizeOf(operand) == 4 || sizeOf(operand) == pointerSize(machine);
  };
  // Would it do if the second operand had the size of the first?
  Shape alike = shape;
  alike.slots[1].size = first.size;
  if (second.category == OperandShape::Register)
    alike.slots[1].kind = reg::general(0, first.size).kind;
  if (isWide(first) && isWide(second) && anyFormFits(alike, machine))
    return msg::operandSizesDiffer;

  // LDS and BOUND read a pair of values.
  const auto readsPair = [](const Signature &s) {
    return s.operands[0].kind == RegisterClass::Word && s.operands[1].isMemory() &&
           s.operands[1].size == 4;
  };
  if (second.category == OperandShape::Memory && anySignature(readsPair))
    return msg::operandSizesDiffer;
  const auto takesTwoNumbers = [](const Signature &s) {
    return s.operands[0].role == Role::Immediate && s.operands[1].role == Role::Immediate;
  };
  if (anySignature(takesTwoNumbers) &&
      (second.category == OperandShape::Number || second.category == OperandShape::Relocation))
    return first.has(OperandShape::Word) ? msg::operandSizesDiffer : msg::wrongOperandSize;

  if (machine == Machine::X64 && second.category == OperandShape::Number && first.size >= 4) {
    alike.slots[1] = second;
    alike.slots[1].traits |= OperandShape::Dword | OperandShape::SignedDword;
    if (anyFormFits(alike, machine))
      return msg::constantTooLarge;
  }
  return msg::wrongOperands;
}

const Message &Mismatch::explain() const {
  if (signatures.empty())
    return msg::notOnProcessor;
  if (const Message *error = explainCount())
    return *error;
  if (isBranch(shape.mnemonic) && shape.count == 1 && first.category == OperandShape::Register)
    return Register{first.kind}.size() == 1 || !Register{first.kind}.isGeneral()
               ? msg::operandNeedsSize
               : msg::wrongOperandSize;
  if (const Message *error = explainFirst())
    return *error;

  if (anyFormFits(shape, machine)) {
    const bool isShift =
        anySignature([](const Signature &s) { return s.operands[1].role == Role::Constant; });
    const bool isVector = first.kind >= RegisterClass::Xmm;
    return shape.count == 1 || isString() || isVector ||
                   (isShift && second.category == OperandShape::Number)
               ? msg::operandNeedsSize
               : msg::wrongOperands;
  }
  if (isString())
    return msg::wrongOperands;
  return shape.count == 1 ? explainSingle() : shape.count >= 2 ? explainPair() : msg::wrongOperands;
}

} // namespace

void checkOperandCount(Mnemonic mnemonic, size_t count, Machine machine) {
  Shape shape{};
  shape.mnemonic = mnemonic;
  shape.count = std::min<size_t>(count, std::size(shape.slots));
  if (Mismatch(shape, machine).breaksGrammar())
    explainMismatch(shape, machine);
}

void explainMismatch(const Shape &shape, Machine machine) {
  const Message &error = Mismatch(shape, machine).explain();
  fail(error, &error == &msg::syntaxError
                  ? "wrong number of operands for " + spelling(shape.mnemonic)
                  : Twine());
}

} // namespace omasm::x86
