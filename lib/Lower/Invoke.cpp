#include "Lower/Invoke.h"

#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Lower/Messages.h"

namespace omasm {

using enum Mnemonic;

static Value accumulator(unsigned size) { return Value::of(reg::general(reg::A, size)); }

const Signature &signatureOfCallee(const Operators &operators, const Value &callee,
                                   StringRef text) {
  const Type *type = operators.typeOf(callee);
  if (type && type->isPointer())
    type = type->pointee();
  if (!type || !type->signature)
    failAt(text, msg::needsPrototype);
  return *type->signature;
}

Register takeLowRegister(const Value &high, Cursor &tokens) {
  if (!high.isRegister || !tokens.accept(':'))
    return {};
  tokens.expect(':');
  if (!tokens->reg())
    tokens.reject();
  return tokens.take().reg();
}

void Invoke::assemble(Cursor tokens) {
  deferred.attempt(tokens, [this](Cursor operands) { call(operands); });
}

Invoke::Argument Invoke::parseArgument(Cursor &tokens) {
  const char *start = tokens->start;
  if (tokens->is(','))
    tokens.reject();
  Argument argument{.isAddress = tokens.accept(Keyword::Addr)};
  argument.value = evaluator.parse(tokens);
  argument.low = takeLowRegister(argument.value, tokens);
  argument.text = StringRef(start, std::max(start, tokens->start) - start);
  return argument;
}

void Invoke::call(Cursor tokens) {
  evaluator.allowsUnknown = false; // ml needs to know every operand's type here
  Cursor start = tokens;
  StringRef calleeText = tokens->text();
  Value callee = evaluator.parse(tokens);
  const Signature &signature = signatureOfCallee(evaluator.operators, callee, calleeText);

  SmallVector<Argument, 12> arguments;
  size_t fixed = signature.fixedCount();
  auto checkCount = [&](size_t count) {
    if (!signature.takes(count))
      throw Error{count < fixed ? msg::tooFewArguments : msg::tooManyArguments,
                  {},
                  fixed < arguments.size() ? arguments[fixed].text : StringRef(),
                  (calleeText + " takes " + Twine(fixed) + ", not " + Twine(count)).str()};
  };
  try {
    while (tokens.accept(','))
      arguments.push_back(parseArgument(tokens));
    expectNoClosing(tokens);
  } catch (const Error &) {
    checkCount(countOperands(start) - 1);
    throw;
  }
  tokens.expectEnd();
  checkCount(arguments.size());

  isEaxOverwritten = false;
  uint32_t pushed = 0;
  for (size_t done = 0; done < arguments.size(); ++done) {
    size_t index = signature.pushesLeftToRight() ? done : arguments.size() - 1 - done;
    argumentNumber = index + 1;
    argumentText = arguments[index].text;
    pushed += push(arguments[index], index < fixed ? signature.parameters[index].type : nullptr);
  }
  argumentText = calleeText;
  checkIntact(callee);
  instructions.emit(Call, callee);
  if (pushed && signature.callerCleansUp())
    instructions.emit(Add, {Value::of(context.wordRegister(reg::SP)), Value::of(pushed)});
}

void Invoke::mismatch(const Message &message) const {
  failAt(argumentText, message, Twine(argumentNumber));
}

void Invoke::checkIntact(const Value &value) const {
  auto isEax = [](Register reg) { return reg.isGeneral() && reg.number == reg::A; };
  if (isEaxOverwritten && (isEax(value.base) || isEax(value.index)))
    failAt(argumentText, msg::registerOverwritten);
}

Value Invoke::sized(Value memory, uint32_t size, int64_t offset) const {
  memory.number += offset;
  memory.setType(context.types.ofSize(size), Value::Typing::Cast);
  return memory;
}

/// Pushes one argument, and gives the bytes that it takes. `parameter` is null for VARARG.
uint32_t Invoke::push(const Argument &argument, const Type *parameter) {
  Value value = argument.value;
  checkIntact(value);
  if (value.isMemory() && !isNarrow(value.number))
    fail(msg::constantTooLarge);
  bool isPlain = argument.isAddress || value.isImmediate();
  uint32_t size = argument.isAddress || (isPlain && value.label) ? 4
                  : isPlain ? 0
                            : value.size() + argument.low.size();
  if (value.base.kind == RegisterClass::Segment && argument.low)
    size = 2 + argument.low.size();
  if (value.isMemory() && value.type && value.type->isCode())
    size = 4;
  uint32_t wanted = parameter ? parameter->size : std::max<uint32_t>(size, 4);
  if (argument.isAddress && value.isNumber() && !value.isMemory())
    mismatch(msg::invalidArgument);
  if (parameter && parameter->isAggregate() && (argument.isAddress || value.type != parameter) &&
      (isPlain || size))
    mismatch(msg::argumentMismatch);
  if (size > wanted || (wanted > 4 && size != wanted && (size || isPlain)) ||
      (!parameter && !size && !isPlain))
    mismatch(msg::argumentMismatch);

  if (argument.isAddress) {
    pushAddress(value);
  } else if (isPlain) {
    if (wanted < 4 && !llvm::isUIntN(8 * wanted, llvm::AbsoluteValue(value.number)) &&
        !llvm::isIntN(8 * wanted, static_cast<int32_t>(value.number)))
      mismatch(msg::argumentMismatch);
    if (value.size() != 1) // which ml pushes as a signed byte
      value.setType(nullptr, Value::Typing::None);
    value.isOffset = true;
    instructions.emit(Push, value);
  } else if (argument.low) {
    checkIntact(Value::of(argument.low));
    instructions.emit(Push, value);
    instructions.emit(Push, Value::of(argument.low));
  } else if (value.isRegister && (size == 4 || !value.base.isGeneral())) {
    instructions.emit(Push, value);
  } else if ((size ? size : wanted) <= 2) {
    pushNarrow(size ? value : sized(value, wanted), wanted);
  } else {
    pushWide(value, size ? size : wanted);
  }
  return llvm::alignTo(wanted, 4);
}

void Invoke::pushAddress(Value value) {
  if (value.isRegister)
    mismatch(msg::invalidArgument);
  if (value.hasRegisters()) {
    instructions.emit(Lea, {accumulator(4), value});
    isEaxOverwritten = true;
    value = accumulator(4);
  } else {
    evaluator.operators.unary(Keyword::Offset, value);
  }
  instructions.emit(Push, value);
}

/// Pushes a byte or a word as four bytes.
void Invoke::pushNarrow(Value value, uint32_t parameterSize) {
  uint32_t size = value.size();
  bool isSigned = value.type && value.type->isSigned;
  if (!value.isRegister)
    value = sized(value, size);
  if (isSigned && parameterSize > 2) {
    instructions.emit(Movsx, {accumulator(4), value});
    isEaxOverwritten = true;
    return instructions.emit(Push, accumulator(4));
  }

  if (parameterSize > 2)
    instructions.emit(Pushw, Value::of(0));
  else if (size == 2)
    instructions.emit(Sub, {Value::of(context.wordRegister(reg::SP)), Value::of(2)});
  if (size == 2)
    return instructions.emit(Push, value);

  Value widened = accumulator(parameterSize > 2 ? 2 : 4);
  bool isInPlace = value.isRegister && value.base == accumulator(1).base;
  if (!isInPlace)
    instructions.emit(Mov, {accumulator(1), value});
  if (parameterSize > 1)
    instructions.emit(isSigned ? Movsx : Movzx, {widened, accumulator(1)});
  isEaxOverwritten |= !isInPlace || parameterSize > 1;
  instructions.emit(Push, widened);
}

/// Pushes memory from its end to its start, padded to whole dwords.
void Invoke::pushWide(Value memory, uint32_t size) {
  constexpr uint32_t largest = 0xFFFF; // what RET can remove
  if (size > largest)
    mismatch(msg::argumentTooLarge);
  context.budget.charge(size / 8);
  // An address from ESP moves with each push.
  int64_t drift = memory.base.number == reg::SP;
  int64_t pushed = 0;
  auto part = [&](uint32_t bytes) {
    size -= bytes;
    return sized(memory, bytes, size + drift * pushed);
  };
  auto pushPart = [&](const Value &value) {
    instructions.emit(Push, value);
    pushed += value.size();
  };
  if (size % 4 == 1 || size % 4 == 2) {
    instructions.emit(Sub, {Value::of(context.wordRegister(reg::SP)), Value::of(2)});
    pushed += 2;
  }
  if (size % 2) {
    instructions.emit(Mov, {accumulator(1), part(1)});
    isEaxOverwritten = true;
    checkIntact(memory);
    pushPart(accumulator(2));
  }
  while (size)
    pushPart(part(size % 4 ? 2 : 4));
}

} // namespace omasm
