// The part of Stack that moves values between registers and memory for register conventions.
#include "Lower/Messages.h"
#include "Lower/Stack.h"

namespace omasm {

using enum Mnemonic;

constexpr unsigned dwordSize = 4;

static Register resized(Register general, unsigned size) {
  return reg::general(general.number, size);
}

/// The move of that many bytes between a vector register and memory.
static Mnemonic vectorMove(uint32_t size, Register vector) {
  if (vector.number >= 16 || size > xmmSlotSize)
    return size == dwordSize ? Vmovss : size == slotSize ? Vmovsd : Vmovups;
  return size == dwordSize ? Movss : size == slotSize ? Movsd : Movups;
}

/// A REAL4 in memory that goes to VARARG, as a REAL8.
static bool isPromoted(const CallArgument &argument) {
  const Value &value = argument.operand.value;
  return argument.type.kind == Type::Kind::Real && argument.type.size == slotSize &&
         !argument.isAddress && value.isMemory() && value.size() == dwordSize;
}

/// Whether it is an address in this image, which code can reach from RIP.
static bool isRelocatedAddress(const Operand &operand) {
  const Value &value = operand.value;
  if (operand.isOffset || value.isCodeLabel())
    return true;
  return value.isImmediate() && value.label && value.part == Value::Part::Whole &&
         (value.label->type || value.label->isDefined());
}

Register Stack::findFree(RegisterSet live) const {
  const auto *found = llvm::find_if(scratch, [&](Register reg) { return !live.contains(reg); });
  return found == scratch.end() ? Register() : *found;
}

void Stack::rebase(CallArgument &argument, Register anchor) const {
  Operand &operand = argument.operand;
  if (operand.isPending)
    failAt(argument.text(), msg::registerOverwritten);
  operand.addend += drift(argument);
  operand.source = {};
  if (operand.value.isRegister) {
    operand.value = {};
    argument.isAddress = true;
  }
  operand.value.base = anchor;
  argument.registers = RegisterSet(anchor) | operand.value.index;
}

void Stack::loadVector(Register target, const CallArgument &argument) {
  const Value &value = argument.operand.value;
  const uint32_t size = argument.type.size;
  if (isPromoted(argument))
    sink.emit(Cvtss2sd, {target, current(argument).sized(dwordSize)});
  else if (!value.isRegister)
    sink.emit(vectorMove(size, target), {target, current(argument).sized(size)});
  else if (value.base.kind == RegisterClass::Mmx)
    sink.emit(Movq2dq, {target, value.base});
  else if (!value.base.isVector())
    sink.emit(value.base.size() == dwordSize ? Movd : Movq, {target, value.base});
  else if (value.base != target)
    sink.emit(size > xmmSlotSize || value.base.number >= 16 ? Vmovups : Movaps,
              {target, value.base});
}

/// A value that is narrower than its parameter is widened by its own sign, and else by that of the
/// parameter, to four bytes at least.
void Stack::loadQword(Register target, const CallArgument &argument) {
  const Value &value = argument.operand.value;
  const uint32_t wanted = argument.type.size;
  const Register dword = resized(target, dwordSize);
  Operand source = current(argument);
  if (argument.isAddress || isRelocatedAddress(source)) {
    source.isOffset = false;
    source.value.isOffset = false;
    return sink.emit(Lea, {target, source});
  }
  if (value.isRegister && value.base == pointer)
    return sink.emit(Lea, {target, Operand::memory(pointer, drift(argument), 0)});
  if (value.isImmediate()) {
    const bool isDword = value.isNumber() && !source.isPending &&
                         (llvm::isUInt<32>(value.number) || wanted <= dwordSize);
    if (isDword)
      return sink.emit(Mov, {dword, int64_t{static_cast<uint32_t>(value.number + source.addend)}});
    return sink.emit(Mov, {target, source});
  }
  if (value.isRegister && !value.base.isGeneral())
    return sink.emit(Movq, {target, value.base});

  const uint32_t size = value.size() != 0 ? value.size() : wanted;
  const bool isSigned = size < wanted ? value.type && value.type->isSigned : argument.type.isSigned;
  const Register widened = isSigned && wanted > dwordSize ? target : dword;
  source = value.isRegister ? value.base : source.sized(std::min<uint32_t>(size, slotSize));
  if (value.isRegister && value.base.kind == RegisterClass::HighByte) { // which has no REX form
    sink.emit(Mov, {dword, resized(value.base, dwordSize)});
    sink.emit(Shr, {dword, 8});
    source = resized(target, 1);
  }
  if (size < dwordSize)
    sink.emit(isSigned ? Movsx : Movzx, {widened, source});
  else if (size == dwordSize && widened == target)
    sink.emit(Movsxd, {target, source});
  else if (!value.isRegister || value.base.number != target.number || size < wanted)
    sink.emit(Mov, {size == dwordSize ? dword : target, source});
}

/// Runs `use` with a scratch register that `argument` does not read. If all are live, it lends one.
void Stack::withRegister(const CallArgument &argument, RegisterSet live,
                         llvm::function_ref<void(Register)> use) {
  if (const Register spare = findFree(live | argument.registers))
    return use(spare);
  const Register lent = findFree(argument.registers);
  pushWord(lent);
  use(lent);
  popWord(lent);
}

/// The last piece overlaps the one before it, so nothing is read past the end.
void copyMemory(CodeSink &sink, const Operand &to, const Operand &from, uint32_t size,
                Register spare) {
  const uint32_t piece = std::min<uint32_t>(llvm::bit_floor(size), slotSize);
  for (uint32_t done = 0; done < size; done += piece) {
    const uint32_t at = std::min(done, size - piece);
    sink.emit(Mov, {resized(spare, piece), from.plus(at).sized(piece)});
    sink.emit(Mov, {to.plus(at).sized(piece), resized(spare, piece)});
  }
}

void storeRegister(CodeSink &sink, const Operand &memory, Register source, uint32_t size) {
  if (source.isVector())
    sink.emit(vectorMove(size, source), {memory.sized(size), source});
  else
    sink.emit(source.isGeneral() ? Mov : Movq, {memory.sized(source.size()), source});
}

void Stack::store(int64_t offset, const CallArgument &argument, RegisterSet live) {
  const Value &value = argument.operand.value;
  const uint32_t size = argument.type.size;
  const CallArgument slot = slotAt(offset, size);
  const Operand place = current(slot);
  if (argument.low) {
    storeRegister(sink, place, argument.low, slotSize);
    return storeRegister(sink, place.plus(slotSize), value.base, slotSize);
  }
  if (value.isRegister && value.base.number != reg::SP && value.base.isGeneral() &&
      value.size() >= std::max(size, dwordSize))
    return storeRegister(sink, place, value.base, size);
  if (value.isRegister && !value.base.isGeneral())
    return storeRegister(sink, place, value.base, std::max(llvm::bit_ceil(size), dwordSize));
  if (isPromoted(argument)) { // the x87 needs no register that an argument may be in
    sink.emit(Fld, current(argument).sized(dwordSize));
    return sink.emit(Fstp, place.sized(slotSize));
  }
  const bool isValue = !argument.isAddress && !argument.operand.isOffset;
  if (isValue && value.isImmediate() && value.isNumber() && !argument.operand.isPending &&
      (llvm::isInt<32>(value.number) || size <= dwordSize))
    return sink.emit(
        Mov, {place.sized(slotSize), static_cast<int32_t>(value.number + argument.operand.addend)});
  withRegister(argument, live, [&](Register spare) {
    if (isValue && value.isMemory() && (size > slotSize || !llvm::isPowerOf2_32(size))) {
      context.budget.charge(size / slotSize);
      return copyMemory(sink, current(slot), current(argument), size, spare);
    }
    loadQword(spare, argument);
    sink.emit(Mov, {current(slot).sized(slotSize), spare});
  });
}

} // namespace omasm
