#include "Lower/Invoke.h"

#include "Expr/Grammar.h"
#include "Expr/Messages.h"
#include "Lower/Messages.h"
#include "Lower/Reach.h"
#include "Lower/RegisterInvoke.h"

namespace omasm {

using enum Mnemonic;

static Value accumulator(unsigned size) { return Value::of(reg::general(reg::A, size)); }

/// Whether it is passed as a number, and so has no size of its own to compare.
static bool isConstantOrAddress(const CallArgument &argument) {
  return argument.isAddress || argument.operand.value.isImmediate();
}

/// With its ADDR.
static StringRef writtenText(const CallArgument &argument) {
  const TokenSpan source = argument.operand.source;
  return textOf({source.begin() - (argument.isAddress ? 1 : 0), source.end()});
}

void Invoke::assemble(Cursor tokens) {
  if (passesInRegisters)
    return callWithRegisters(tokens);
  // ml needs to know every operand's type here.
  deferred.attempt(
      tokens, [this](Evaluation &evaluation, Cursor operands) { call(evaluation, operands); },
      ForwardReferences::Refused);
}

/// `start` is at the callee. As in ml, a wrong count of arguments prevails over a mistake in one.
void Invoke::parseArguments(Evaluation &evaluation, Cursor tokens, Cursor start,
                            const Signature &signature, SmallVectorImpl<CallArgument> &arguments) {
  const size_t fixed = signature.fixedCount();
  const auto checkCount = [&](size_t count) {
    if (signature.takes(count))
      return;
    const bool hasExtra = fixed < arguments.size() && !arguments[fixed].operand.source.empty();
    throw Error{count < fixed ? msg::tooFewArguments : msg::tooManyArguments,
                {},
                hasExtra ? writtenText(arguments[fixed]) : StringRef(),
                (start->text() + " takes " + Twine(fixed) + ", not " + Twine(count)).str()};
  };
  try {
    while (tokens.accept(',')) {
      if (tokens->is(','))
        tokens.reject();
      CallArgument &argument = arguments.emplace_back();
      if (!passesInRegisters || !parseLiteral(tokens, argument))
        parseCallArgument(evaluation, tokens, argument);
    }
    expectNoClosing(tokens);
  } catch (const Error &) {
    checkCount(countOperands(start) - 1);
    throw;
  }
  tokens.expectEnd();
  checkCount(arguments.size());
}

void Invoke::call(Evaluation &evaluation, Cursor tokens) {
  const Cursor start = tokens;
  const Value callee = evaluation.parse(tokens);
  const Signature &signature = signatureOfCallee(evaluator.operators, callee, start->text());
  SmallVector<CallArgument, 12> arguments;
  parseArguments(evaluation, tokens, start, signature, arguments);
  if (context.is16Bit())
    return call16(callee, signature, arguments);

  for (auto [index, argument] : llvm::enumerate(arguments)) {
    const Type *parameter = signature.typeAt(index);
    argument.type = parameter ? ArgumentType::of(*parameter)
                              : ArgumentType{std::max(sizeOf(argument), context.wordSize())};
  }
  isAccumulatorOverwritten = false;
  const CallRequest request{abi.conventionOf(signature.language), arguments,
                            signature.isVariadic()};
  const CallSite site = calls.pass(request, [&](size_t index, RegisterSet) {
    argumentNumber = index + 1;
    argumentText = writtenText(arguments[index]);
    push(arguments[index], signature.typeAt(index));
  });
  argumentText = start->text();
  checkIntact(callee);
  calls.finish(site, callee);
}

/// The call changes what is known of its frame, so it is made once. Only an instruction with an
/// operand that the layout may change is done again.
void Invoke::callWithRegisters(Cursor tokens) {
  const Cursor start = tokens;
  Evaluation evaluation(evaluator, ForwardReferences::Refused);
  const Value callee = evaluation.parse(tokens);
  const Signature &signature = signatureOfCallee(evaluator.operators, callee, start->text());
  SmallVector<CallArgument, 12> arguments;
  parseArguments(evaluation, tokens, start, signature, arguments);

  for (auto [index, argument] : llvm::enumerate(arguments)) {
    const Type *parameter = signature.typeAt(index);
    argumentNumber = index + 1;
    argumentText = writtenText(argument);
    literals.resolve(argument, parameter);
    const Value &value = argument.operand.value;
    if (argument.isAddress && (value.isRegister || (value.isNumber() && !value.isMemory())))
      mismatch(msg::invalidArgument);
    const std::optional<ArgumentType> type = registerArgumentType(argument, parameter);
    if (!type)
      mismatch(msg::argumentMismatch);
    argument.type = *type;
    argument.registers = RegisterSet(value.base) | value.index | argument.low;
    argument.operand.isPending = value.certainty != Certainty::Certain;
  }
  PlainText &text = instructions.monitor.text;
  text.replaceStatement();
  const PlainText::Lowering lowering(text);
  calls.stack.depth = 0;
  calls.call(callee, {abi.conventionOf(signature.language), arguments, signature.isVariadic()});
}

void Invoke::mismatch(const Message &message) const {
  failAt(argumentText, message, Twine(argumentNumber));
}

void Invoke::checkIntact(const Value &value) const {
  if (isAccumulatorOverwritten &&
      (RegisterSet(value.base) | value.index).contains(context.wordRegister(reg::A)))
    failAt(argumentText, msg::registerOverwritten);
}

Value Invoke::sized(Value memory, uint32_t size, int64_t offset) const {
  memory.number += offset;
  memory.setType(context.types.ofSize(size), Value::Typing::Cast);
  return memory;
}

/// 0 for a plain number, and for memory that has no type.
uint32_t Invoke::sizeOf(const CallArgument &argument) const {
  const Value &value = argument.operand.value;
  if (argument.isAddress || (value.isMemory() && value.type && value.type->isCode()))
    return context.wordSize();
  if (value.isImmediate())
    return value.label ? context.wordSize() : 0;
  return value.size() + argument.low.size();
}

/// An argument may be smaller than a number of up to a word. It must be just as large as a pointer
/// or anything larger, and of the very type of a structure. `parameter` is null for VARARG.
void Invoke::checkType(const CallArgument &argument, const Type *parameter) const {
  const Value &value = argument.operand.value;
  const RegisterClass kind = value.isRegister ? value.base.kind : RegisterClass::None;
  if ((argument.isAddress && value.isNumber() && !value.isMemory()) ||
      llvm::is_contained({RegisterClass::Control, RegisterClass::Debug, RegisterClass::Test}, kind))
    mismatch(msg::invalidArgument);

  const uint32_t size = sizeOf(argument);
  const uint32_t wanted = argument.type.size;
  bool fits = size <= wanted;
  if (size == 0 && !isConstantOrAddress(argument)) // it takes the parameter's type
    fits = parameter != nullptr;
  else if (parameter && parameter->isAggregate() && (argument.isAddress || value.type != parameter))
    fits = false;
  else if (wanted > context.wordSize() || (parameter && parameter->isPointer() && size != 0))
    fits = size == wanted;
  if (!fits)
    mismatch(msg::argumentMismatch);
}

void Invoke::push(const CallArgument &argument, const Type *parameter) {
  const Value &value = argument.operand.value;
  checkIntact(value);
  const bool isLiteral =
      argument.operand.source.size() == 1 && argument.operand.source[0].is(TokenKind::Integer);
  if ((value.isMemory() || isLiteral) && !isNarrow(value.number))
    fail(msg::constantTooLarge);
  constexpr uint32_t farPointerSize = 6;
  if (parameter && parameter->size == farPointerSize && !parameter->isAggregate() &&
      isConstantOrAddress(argument) && !value.isCodeLabel())
    return pushFarPointer(argument);
  checkType(argument, parameter);

  const uint32_t wanted = argument.type.size;
  const uint32_t own = sizeOf(argument);
  const uint32_t size = own != 0 ? own : wanted;
  if (argument.isAddress) {
    pushAddress(value);
  } else if (value.isImmediate()) {
    pushConstant(value, wanted);
  } else if (argument.low) {
    checkIntact(Value::of(argument.low));
    instructions.emit(Push, value);
    instructions.emit(Push, Value::of(argument.low));
  } else if (value.isRegister && (size == context.wordSize() || !value.base.isGeneral())) {
    instructions.emit(Push, value);
  } else if (size <= 2) {
    pushNarrow(own != 0 ? value : sized(value, wanted), wanted);
  } else {
    pushWide(value, size);
  }
}

void Invoke::pushConstant(Value value, uint32_t parameterSize) {
  const unsigned bits = 8 * parameterSize;
  if (parameterSize < context.wordSize() &&
      !llvm::isUIntN(bits, llvm::AbsoluteValue(value.number)) &&
      !llvm::isIntN(bits, static_cast<int32_t>(value.number)))
    mismatch(msg::argumentMismatch);
  if (value.size() != 1) // which ml pushes as a signed byte
    value.setType(nullptr, Value::Typing::None);
  if (value.isNumber() && !isNarrow(value.number)) { // ml pushes the low dword, in full
    if (parameterSize < context.wordSize())
      mismatch(msg::argumentMismatch);
    value = Value::of(static_cast<uint32_t>(value.number));
    value.isDistance = true;
  }
  value.isOffset = true;
  instructions.emit(Push, value);
}

void Invoke::pushAddress(Value value) {
  if (value.isRegister)
    mismatch(msg::invalidArgument);
  if (value.hasRegisters()) {
    instructions.emit(Lea, {accumulator(context.wordSize()), value});
    isAccumulatorOverwritten = true;
    value = accumulator(context.wordSize());
  } else {
    evaluator.operators.unary(Keyword::Offset, value);
  }
  instructions.emit(Push, value);
}

/// A number or an OFFSET has the segment 0.
void Invoke::pushFarPointer(const CallArgument &argument) {
  Value value = argument.operand.value;
  if (!argument.isAddress) {
    reserveHalfWord();
    instructions.emit(Pushw, Value::of(0));
    return pushConstant(value, context.wordSize());
  }
  if (value.isRegister || (value.isNumber() && !value.isMemory()))
    mismatch(msg::invalidArgument);
  pushSegmentOf(value);
  if (value.base.number == reg::SP)
    value.number += context.wordSize();
  pushAddress(value);
}

/// The segment comes from a register that is assumed to hold it, if there is one. The address is
/// given the frame that goes with it.
void Invoke::pushSegmentOf(Value &address) {
  const std::optional<Reach> reach = findReach(context, address);
  const bool isPlaced = !address.label || address.segment || !context.usesFrames() ||
                        context.segmentation.homeOf(*address.label);
  if (reach && isPlaced) {
    const Register usual = reg::addressesStack(address.base) ? reg::ss : reg::ds;
    instructions.emit(Push, Value::of(reach->segment ? reach->segment : usual));
    address.frame = reach->frame;
    return;
  }
  Value segment = address;
  evaluator.operators.unary(Keyword::Seg, segment);
  if (!context.is16Bit())
    reserveHalfWord();
  pushImmediate16(segment);
}

/// The padding above two bytes that are to fill a dword.
void Invoke::reserveHalfWord() {
  instructions.emit(Sub, {Value::of(context.wordRegister(reg::SP)), Value::of(2)});
}

/// Pushes a byte or a word as a dword. Only as much of that as the parameter takes is defined.
void Invoke::pushNarrow(Value value, uint32_t parameterSize) {
  const Value whole = accumulator(context.wordSize());
  const uint32_t size = value.size();
  const bool isSigned = value.type && value.type->isSigned;
  const bool fillsDword = parameterSize > 2;
  if (!value.isRegister)
    value = sized(value, size);
  if (isSigned && fillsDword) {
    instructions.emit(Movsx, {whole, value});
    isAccumulatorOverwritten = true;
    return instructions.emit(Push, whole);
  }

  if (fillsDword)
    instructions.emit(Pushw, Value::of(0));
  else if (size == 2)
    reserveHalfWord();
  if (size == 2)
    return instructions.emit(Push, value);

  const Value widened = fillsDword ? accumulator(2) : whole;
  if (!value.isRegister || value.base != accumulator(1).base) {
    instructions.emit(Mov, {accumulator(1), value});
    isAccumulatorOverwritten = true;
  }
  if (parameterSize > 1) {
    instructions.emit(isSigned ? Movsx : Movzx, {widened, accumulator(1)});
    isAccumulatorOverwritten = true;
  }
  instructions.emit(Push, widened);
}

/// Pushes memory from its end to its start, padded to whole dwords.
void Invoke::pushWide(const Value &memory, uint32_t size) {
  constexpr uint32_t largest = 0xFFFF; // what RET can remove
  if (size > largest)
    mismatch(msg::argumentTooLarge);
  context.budget.charge(size / 8);
  const unsigned word = context.wordSize();
  // An address from the stack pointer moves with each push. ml overlooks that.
  const bool drifts = memory.base.number == reg::SP;
  int64_t pushed = 0;
  const auto partAt = [&](uint32_t offset, uint32_t bytes) {
    return sized(memory, bytes, offset + (drifts ? pushed : 0));
  };
  if (size % word == 1 || size % word == 2) {
    reserveHalfWord();
    pushed += 2;
  }
  if (size % 2 != 0) {
    --size;
    instructions.emit(Mov, {accumulator(1), partAt(size, 1)});
    isAccumulatorOverwritten = true;
    checkIntact(memory);
    instructions.emit(Push, accumulator(2));
    pushed += 2;
  }
  while (size != 0) {
    const uint32_t bytes = size % word != 0 ? 2 : word;
    size -= bytes;
    instructions.emit(Push, partAt(size, bytes));
    pushed += bytes;
  }
}

} // namespace omasm
