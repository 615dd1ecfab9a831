#include "Lower/Stack.h"

namespace omasm {

using enum Mnemonic;

Stack::Stack(Context &context, CodeSink &sink)
    : wordSize(context.wordSize()), pointer(context.wordRegister(reg::SP)),
      scratch(abiOf(context.options.target).helperCall().scratch()), context(context), sink(sink) {}

void Stack::pushWord(const Operand &source) {
  sink.emit(Push, source);
  grow(wordSize);
}

void Stack::popWord(const Operand &target) {
  sink.emit(Pop, target);
  grow(-int64_t{wordSize});
}

void Stack::reserve(uint64_t bytes) {
  if (bytes != 0)
    sink.emit(Sub, {pointer, static_cast<int64_t>(bytes)});
  grow(static_cast<int64_t>(bytes));
  // The system grows a stack only by its next page.
  for (auto left = static_cast<int64_t>(bytes); left >= pageSize - 2 * wordSize;) {
    left = std::max<int64_t>(left - pageSize, 0);
    sink.emit(Test, {wordAt(left), pointer});
  }
}

void Stack::drop(uint64_t bytes) {
  if (bytes != 0)
    sink.emit(Lea, {pointer, Operand::memory(pointer, static_cast<int64_t>(bytes), 0)});
  grow(-static_cast<int64_t>(bytes));
}

CallArgument Stack::slotAt(int64_t offset, unsigned size) const {
  CallArgument slot(Operand::memory(pointer, offset, 0), size);
  slot.depth = depth;
  return slot;
}

Operand Stack::current(const CallArgument &argument) const {
  return argument.operand.plus(drift(argument));
}

void Stack::load(Register target, const CallArgument &argument) {
  if (target.isVector())
    return loadVector(target, argument);
  assert(target.isGeneral() && target.size() == wordSize);
  if (wordSize == 8)
    return loadQword(target, argument);
  const Value &value = argument.operand.value;
  const Operand source = current(argument);
  const bool isNarrow = !value.isImmediate() && value.size() != 0 && value.size() < wordSize;
  if (argument.isAddress)
    sink.emit(Lea, {target, source});
  else if (source.isOffset || value.isCodeLabel())
    sink.emit(Mov, {target, source.offset()});
  else if (value.isRegister && value.base == pointer)
    sink.emit(Lea, {target, Operand::memory(pointer, drift(argument), 0)});
  else if (isNarrow)
    sink.emit(value.type && value.type->isSigned ? Movsx : Movzx, {target, source});
  else if (value.isMemory() && (!value.type || value.type->kind != Type::Kind::Integer))
    sink.emit(Mov, {target, source.sized(wordSize)});
  else if (!value.isRegister || value.base != target)
    sink.emit(Mov, {target, source});
}

/// Pushes what `fill` puts in a register. If none is free, it lends one and restores it.
void Stack::pushThroughRegister(RegisterSet live, llvm::function_ref<void(Register)> fill) {
  if (const Register spare = findFree(live)) {
    fill(spare);
    return pushWord(spare);
  }
  const Register lent = scratch.front();
  pushWord(lent); // the room for the value
  pushWord(lent);
  fill(lent);
  sink.emit(Mov, {wordAt(wordSize), lent});
  popWord(lent);
}

/// Pushes memory from its end to its start. A last byte or two are widened with zeros.
void Stack::pushMemory(const CallArgument &argument, uint32_t size, RegisterSet live) {
  if (const uint32_t tail = size % wordSize; tail == 1 || tail == 2) {
    size -= tail;
    pushThroughRegister(live | argument.registers, [&](Register spare) {
      sink.emit(Movzx, {spare, current(argument).plus(size).sized(tail)});
    });
  }
  for (auto end = static_cast<int64_t>(llvm::alignTo(size, wordSize)); end > 0; end -= wordSize) {
    context.budget.charge(1);
    pushWord(current(argument).plus(end - wordSize).sized(wordSize));
  }
}

void Stack::push(const CallArgument &argument, RegisterSet live) {
  const Value &value = argument.operand.value;
  if (wordSize == 8) { // which has PUSH for little but a whole register
    if (value.isRegister && value.base.kind == RegisterClass::Qword && value.base != pointer &&
        !argument.low)
      return pushWord(value.base);
    const auto room = static_cast<int64_t>(llvm::alignTo(argument.type.size, wordSize));
    sink.emit(Lea, {pointer, Operand::memory(pointer, -room, 0)}); // it keeps the flags
    grow(room);
    return store(0, argument, live);
  }
  const uint32_t size = value.size();
  const bool isFixedAddress = argument.isAddress
                                  ? argument.registers.empty() && !value.hasRegisters()
                                  : argument.operand.isOffset || value.isCodeLabel();
  const bool isNarrow = (size == 1 || size == 2) && value.base.kind != RegisterClass::Segment;
  if (isFixedAddress) {
    pushWord(argument.operand.offset());
  } else if (!argument.isAddress && value.isImmediate()) {
    // A name that is yet to come must not turn out to push two bytes.
    const bool mayBeNarrow = value.isUnknown || (value.type && size < wordSize);
    sink.emit(mayBeNarrow && wordSize == 4 ? Pushd : Push, current(argument));
    grow(wordSize);
  } else if (argument.low) {
    pushWord(value.base);
    pushWord(argument.low);
  } else if (argument.isAddress || isNarrow || (value.isRegister && drift(argument) != 0)) {
    pushThroughRegister(live, [&](Register spare) { load(spare, argument); });
  } else if (value.isRegister) {
    pushWord(value.base);
  } else if (size == wordSize && value.type->kind == Type::Kind::Integer) {
    pushWord(current(argument));
  } else {
    pushMemory(argument, size != 0 ? size : argument.type.size, live);
  }
}

} // namespace omasm
