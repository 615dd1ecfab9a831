// INVOKE in 16-bit code. As in ml, the instructions depend on the processor: the 8086 pushes no
// numbers, and only the 386 pushes a dword at once.
#include "Expr/Messages.h"
#include "Lower/Invoke.h"
#include "Lower/Messages.h"

namespace omasm {
namespace {

using enum Mnemonic;

constexpr Value al = Value::of(reg::general(reg::A, 1));
constexpr Value ah = Value::of(Register{RegisterClass::HighByte, reg::A});
constexpr Value ax = Value::of(reg::general(reg::A, 2));
constexpr Value dx = Value::of(reg::general(reg::D, 2));

} // namespace

void Invoke::call16(const Value &callee, const Signature &signature,
                    MutableArrayRef<CallArgument> arguments) {
  ArgumentTypes types;
  for (auto [index, argument] : llvm::enumerate(arguments)) {
    const Type *parameter = signature.typeAt(index);
    argument.type = parameter ? ArgumentType::of(*parameter)
                              : ArgumentType{std::max(sizeOf16(argument, nullptr), 2U)};
    types.push_back(argument.type);
  }
  const CallLayout layout =
      abi16().conventionOf(signature.language).layOut(types, signature.isVariadic());
  isAccumulatorOverwritten = false;
  isDataRegisterOverwritten = false;
  for (size_t turn = 0; turn < arguments.size(); ++turn) {
    const size_t index = layout.isLeftToRight ? turn : arguments.size() - 1 - turn;
    argumentNumber = index + 1;
    argumentText = arguments[index].text();
    isAccumulatorZero = false;
    push16(arguments[index], signature.typeAt(index));
  }
  checkIntact(callee);
  instructions.emit(Call, callee);
  if (const auto left = static_cast<int64_t>(layout.stackSize - layout.calleePops))
    instructions.emit(Add, {Value::of(reg::general(reg::SP, 2)), Value::of(left)});
}

/// An address is far if its parameter has room for that or, as VARARG, if the model's data is far.
/// It is 0 for a number that fits a word, and for memory that has no type.
uint32_t Invoke::sizeOf16(const CallArgument &argument, const Type *parameter) const {
  const Value &value = argument.operand.value;
  if (value.isCodeLabel())
    return value.type->isFar && (!parameter || parameter->size == 4) ? 4 : 2;
  if (argument.isAddress)
    return (parameter ? parameter->size == 4 : hasFarData(context.settings.model)) ? 4 : 2;
  if (!value.isImmediate())
    return value.size() + argument.low.size();
  if (value.label)
    return 2;
  return llvm::isUInt<16>(llvm::AbsoluteValue(value.number)) ? 0 : 4;
}

void Invoke::overwriteAccumulator(Mnemonic mnemonic, ArrayRef<Value> operands) {
  instructions.emit(mnemonic, operands);
  isAccumulatorOverwritten = true;
  isAccumulatorZero = false;
}

void Invoke::push16(const CallArgument &argument, const Type *parameter) {
  const Value &value = argument.operand.value;
  checkIntact(value);
  checkIntact(Value::of(argument.low));
  if (isDataRegisterOverwritten && (RegisterSet(value.base) | argument.low).contains(dx.base))
    failAt(argumentText, msg::registerOverwritten);
  const uint32_t wanted = argument.type.size;
  const uint32_t own = sizeOf16(argument, parameter);
  const bool isAddress = argument.isAddress || (value.isImmediate() && value.label);
  const bool mustBeExact = isAddress || wanted > 4 ||
                           (parameter && (parameter->isPointer() || parameter->isAggregate()));
  if (own > wanted || (own != 0 && own != wanted && mustBeExact) ||
      (own == 0 && !parameter && value.isMemory()))
    mismatch(msg::argumentMismatch);

  const uint32_t size = own != 0 ? own : wanted;
  if (argument.isAddress || value.isCodeLabel()) {
    pushAddress16(value, size == 4);
  } else if (value.isImmediate()) {
    pushNumber16(value, wanted);
  } else if (argument.low) {
    instructions.emit(Push, value);
    instructions.emit(Push, Value::of(argument.low));
  } else if (size <= 2) {
    pushNarrow16(own != 0 ? value : sized(value, size), wanted);
  } else if (value.isRegister) {
    instructions.emit(Push, value);
  } else {
    pushMemory16(value, size);
  }
}

/// Pushes a word, of which `size` bytes count.
void Invoke::pushImmediate16(const Value &value, uint32_t size) {
  if (context.environment().processor.level != 0)
    return instructions.emit(Pushw, value);
  const bool isZero = value.isNumber() && value.number == 0;
  if (!isZero)
    overwriteAccumulator(Mov, {size == 1 ? al : ax, value});
  else if (!isAccumulatorZero)
    overwriteAccumulator(Xor, {ax, ax});
  isAccumulatorZero = isZero;
  instructions.emit(Push, ax);
}

void Invoke::pushNumber16(Value value, uint32_t size) {
  if (size > 4 || !isNarrow(value.number) ||
      (size == 1 && !llvm::isUInt<8>(llvm::AbsoluteValue(value.number))))
    mismatch(msg::argumentMismatch);
  if (!value.label)
    value.setType(nullptr, Value::Typing::None);
  if (size <= 2)
    return pushImmediate16(value, size);
  value.isDistance = true; // which has the full field
  if (context.environment().processor.has32Bits())
    return instructions.emit(Pushd, value);
  pushImmediate16(Value::of(value.number >> 16 & 0xFFFF));
  pushImmediate16(Value::of(value.number & 0xFFFF));
}

void Invoke::pushAddress16(Value value, bool isFar) {
  if (value.isRegister || (value.isNumber() && !value.isMemory()))
    mismatch(msg::invalidArgument);
  if (isFar)
    pushSegmentOf(value);
  if (value.hasRegisters() || (context.environment().processor.level == 0 && value.label)) {
    overwriteAccumulator(Lea, {ax, value});
    return instructions.emit(Push, ax);
  }
  evaluator.operators.unary(Keyword::Offset, value);
  pushImmediate16(value);
}

/// Pushes a byte or a word, extended to `size` bytes.
void Invoke::pushNarrow16(const Value &value, uint32_t size) {
  const Value source = value.isRegister ? value : sized(value, value.size());
  const bool isSigned = value.type && value.type->isSigned;
  const bool isByte = value.size() == 1;
  const bool has32Bits = context.environment().processor.has32Bits();
  if (size > 2 && isSigned && has32Bits) {
    const Value eax = Value::of(reg::general(reg::A, 4));
    overwriteAccumulator(Movsx, {eax, source});
    return instructions.emit(Push, eax);
  }
  if (size > 2 && !isSigned) {
    pushImmediate16(Value::of(0));
    checkIntact(value);
  }
  if (!isByte && (size == 2 || !isSigned))
    return instructions.emit(Push, source);

  const Value &loaded = isByte ? al : ax;
  if (!value.isRegister || value.base != loaded.base)
    overwriteAccumulator(Mov, {loaded, source});
  if (isByte && size > 1 && isSigned)
    overwriteAccumulator(Cbw);
  else if (isByte && size > 2 && has32Bits)
    overwriteAccumulator(Movzx, {ax, al});
  else if (isByte && size > 1)
    overwriteAccumulator(Xor, {ah, ah});
  if (size > 2 && isSigned) {
    instructions.emit(Cwd);
    instructions.emit(Push, dx);
    isDataRegisterOverwritten = true;
  }
  instructions.emit(Push, ax);
}

/// Pushes memory from its end to its start, padded to whole words.
void Invoke::pushMemory16(const Value &memory, uint32_t size) {
  if (!llvm::isUInt<16>(size))
    mismatch(msg::argumentTooLarge);
  context.budget.charge(size / 8);
  if (size % 2 != 0) {
    --size;
    overwriteAccumulator(Mov, {al, sized(memory, 1, size)});
    checkIntact(memory);
    instructions.emit(Push, ax);
  }
  const bool has32Bits = context.environment().processor.has32Bits();
  while (size != 0) {
    const uint32_t bytes = has32Bits && size % 4 == 0 ? 4 : 2;
    size -= bytes;
    instructions.emit(Push, sized(memory, bytes, size));
  }
}

} // namespace omasm
