// The rules of the 16-, 32- and 64-bit addressing modes.
#include "X86/Address.h"

#include "X86/Messages.h"

#include "llvm/Support/MathExtras.h"

namespace omasm::x86 {
namespace {

bool isWordBase(Register r) { return r.number == reg::B || r.number == reg::BP; }
bool isWordIndex(Register r) { return r.number == reg::SI || r.number == reg::DI; }

void checkRegister(Register r, Mode mode) {
  const bool valid = r.kind == RegisterClass::Word
                         ? mode != Mode::Bits64 && (isWordBase(r) || isWordIndex(r))
                         : !r || r.kind == RegisterClass::Dword ||
                               (r.kind == RegisterClass::Qword && mode == Mode::Bits64);
  if (!valid)
    fail(msg::unfitForAddress);
}

/// BX or BP, SI or DI, or one of each.
void fitToWords(Address &address, const Operand &memory, Mode mode) {
  if (memory.index && memory.scale != 1)
    fail(msg::invalidRegisterUse);
  if (address.index.isVector())
    fail(msg::unfitForAddress);
  if (address.base && address.index && isWordBase(address.base) == isWordBase(address.index))
    fail(isWordBase(address.base) ? msg::multipleBases : msg::multipleIndexes);
  if (address.base ? isWordIndex(address.base) : isWordBase(address.index))
    std::swap(address.base, address.index);

  // Where a variable's address needs 32 bits, ml takes the whole registers.
  if (memory.relocated && (memory.offsetSize ? memory.offsetSize : addressSize(mode)) == 4) {
    address.size = 4;
    for (Register *part : {&address.base, &address.index})
      *part = *part ? reg::general(part->number, 4) : *part;
    return;
  }
  if (!address.base)
    std::swap(address.base, address.index);
  if (mode != Mode::Bits16) // where [bx+0FFFFh] keeps both bytes
    address.displacement = int16_t(address.displacement);
}

} // namespace

Address addressOf(const Operand &memory, Mode mode) {
  Address address{memory.base, memory.index, addressSize(mode), memory.value};
  if (memory.scale == 1 && address.base.isVector())
    std::swap(address.base, address.index);

  const Register generalIndex = address.index.isVector() ? Register{} : address.index;
  checkRegister(address.base, mode);
  checkRegister(generalIndex, mode);
  if (address.base && generalIndex && address.base.kind != generalIndex.kind)
    fail(msg::mixedAddressSizes);
  if (generalIndex && generalIndex.number == reg::SP)
    fail(address.base == generalIndex && !memory.isScaled ? msg::multipleBases
                                                          : msg::invalidRegisterUse);
  if (address.index && (memory.scale > 8 || !llvm::isPowerOf2_32(memory.scale)))
    fail(msg::invalidScale);

  if (address.base || generalIndex)
    address.size = (address.base ? address.base : generalIndex).size();
  else if (memory.offsetSize)
    address.size = memory.offsetSize;
  if (address.size == 2 && (address.base || generalIndex)) {
    fitToWords(address, memory, mode);
  } else if (!memory.relocated && (address.base || address.index)) {
    address.displacement = int32_t(memory.value); // ml64 drops the upper half, whatever it holds
  }
  return address;
}

} // namespace omasm::x86
