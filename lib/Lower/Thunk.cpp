#include "Lower/Thunk.h"

#include "Lower/Messages.h"

namespace omasm {

Thunk::Thunk(CallBuilder &calls, const CallingConvention &convention, ArrayRef<ArgumentType> types,
             bool isVariadic)
    : calls(calls), convention(convention), stack(calls.stack), frames(stack.wordSize, calls.sink),
      types(types), layout(convention.layOut(types, isVariadic)) {
  stack.isInRoutine = true;
  // What has come by its address goes on so.
  for (auto [type, location] : llvm::zip_equal(this->types, layout.arguments)) {
    if (location.passing == Passing::Indirect) {
      type = {stack.wordSize};
      location.passing = Passing::Direct;
    }
  }
  locateArguments();
}

Thunk::~Thunk() {
  stack.depth = outerDepth;
  stack.isInRoutine = wasInRoutine;
}

/// The return address is on top of the stack.
void Thunk::locateArguments() {
  stack.depth = static_cast<int32_t>(stack.wordSize);
  arguments.clear();
  for (auto [type, location] : llvm::zip_equal(types, layout.arguments)) {
    const auto offset = static_cast<int64_t>(stack.wordSize + location.offset);
    if (location.reg)
      arguments.emplace_back(location.reg, location.size);
    else
      arguments.push_back(stack.slotAt(offset, location.size));
    CallArgument &argument = arguments.back();
    argument.type.kind = type.kind;
    if (layout.isPreallocated)
      argument.type = type;
    if (location.passing == Passing::Split) {
      argument.operand = location.second;
      argument.low = location.reg;
      argument.registers |= location.second;
    }
  }
}

Register Thunk::objectIn(Register preferred) {
  if (const Value &value = object().operand.value; value.isRegister)
    return value.base;
  stack.load(preferred, object());
  return preferred;
}

Register Thunk::temporary() const {
  RegisterSet taken;
  for (const CallArgument &argument : arguments)
    taken |= argument.registers;
  const ArrayRef<Register> candidates = stack.scratch.drop_front();
  const auto *found = llvm::find_if(candidates, [&](Register reg) { return !taken.contains(reg); });
  assert(found != candidates.end() && "a convention leaves a scratch register free");
  return *found;
}

void Thunk::adjustObject(int32_t adjustment) {
  Operand pointer = stack.current(object());
  if (!pointer.value.isRegister)
    pointer = pointer.sized(stack.wordSize);
  calls.sink.emit(adjustment < 0 ? Mnemonic::Sub : Mnemonic::Add, {pointer, std::abs(adjustment)});
}

void Thunk::prependObject(Register object) {
  types.insert(types.begin(), {stack.wordSize});
  layout.arguments.insert(layout.arguments.begin(), {.reg = object, .size = stack.wordSize});
  arguments.insert(arguments.begin(), {object, stack.wordSize});
}

void Thunk::switchTo(const CallingConvention &other) {
  assert(spilledWords == 0);
  const Register from = layout.arguments.front().reg;
  layout = other.layOut(types, /*isVariadic=*/false);
  const Register to = layout.arguments.front().reg;
  if (from && !to) { // the object goes under the return address
    const Register returnAddress = stack.scratch.front();
    stack.popWord(returnAddress);
    stack.pushWord(from);
    stack.pushWord(returnAddress);
  } else if (to && !from) { // the return address takes the object's place
    stack.load(to, object());
    stack.popWord(stack.wordAt(0));
  } else {
    assert(from == to);
  }
  locateArguments();
}

void Thunk::spillArguments() {
  for (CallArgument &argument : llvm::reverse(arguments)) {
    if (!argument.operand.value.isRegister)
      continue;
    const int32_t before = stack.depth;
    const ArgumentType type = argument.type;
    stack.push(argument, RegisterSet(stack.scratch));
    argument = stack.slotAt(0, type.size);
    argument.type = type;
    spilledWords += (stack.depth - before) / stack.wordSize;
  }
}

void Thunk::call(const Callee &callee) {
  for (const Register changed : callee.convention.scratch())
    if (convention.preserves(changed))
      throw Error{msg::callChangesPreserved, {}, {}, "give it the system's convention"};
  calls.call(callee.operand, {callee.convention, arguments, callee.isVariadic});
}

void Thunk::callInFrame(const Callee &callee) {
  if (layout.isPreallocated) // no callee removes anything
    return call(callee);
  const StackFrame frame{.hasFramePointer = true};
  const int32_t outside = stack.depth;
  frames.enter(frame);
  stack.depth += static_cast<int32_t>(stack.wordSize);
  call(callee);
  frames.leave(frame);
  stack.depth = outside;
}

bool Thunk::canJumpTo(const Callee &callee) const {
  return spilledWords == 0 && layout == callee.convention.layOut(types, callee.isVariadic);
}

void Thunk::tailCall(const Callee &callee) {
  if (canJumpTo(callee))
    return calls.sink.emit(Mnemonic::Jmp, callee.operand);
  call(callee);
  leave();
}

void Thunk::leave() {
  stack.drop(uint64_t{spilledWords} * stack.wordSize);
  frames.emitReturn(Mnemonic::Ret, layout.calleePops);
}

void Thunk::returnObject() {
  const Register result = stack.scratch.front();
  if (spilledWords != 0 && layout.arguments.front().reg) { // it was pushed last
    stack.popWord(result);
    --spilledWords;
  } else {
    stack.load(result, object());
  }
  leave();
}

} // namespace omasm
