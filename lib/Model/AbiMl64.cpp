// What ml64 knows of the convention of 64-bit Windows. It makes no calls, so it only names the
// slots above the return address, and the program itself stores its registers there. A parameter
// has a slot of its own size, even one that the real convention would pass by address.
#include "Model/CallingConvention.h"

#include <array>

namespace omasm {
namespace {

constexpr unsigned qwordSize = 8;

constexpr Register qwordRegister(uint8_t number) { return reg::general(number, qwordSize); }

class Ml64Convention final : public CallingConvention {
public:
  CallLayout layOut(ArrayRef<ArgumentType> types, bool /*isVariadic*/) const override {
    CallLayout layout;
    for (const ArgumentType type : types)
      layout.addOnStack(type, qwordSize);
    return layout;
  }

  bool callerCleansUp(bool /*isVariadic*/) const override { return true; }

  ArrayRef<Register> scratch() const override {
    static constexpr std::array registers{
        qwordRegister(reg::A), qwordRegister(reg::C), qwordRegister(reg::D), qwordRegister(8),
        qwordRegister(9),      qwordRegister(10),     qwordRegister(11)};
    return registers;
  }

  unsigned stackAlignment() const override { return 2 * qwordSize; }
  bool canSave(Register reg) const override {
    return reg.kind == RegisterClass::Qword && reg.number != reg::SP;
  }
  Mangling mangling(const Signature * /*signature*/) const override { return {}; }
};

constexpr Ml64Convention ml64Convention;

class AbiMl64 final : public Abi {
public:
  const CallingConvention &conventionOf(Language /*language*/) const override {
    return ml64Convention;
  }
  const CallingConvention &thisCall() const override { return ml64Convention; }
  const CallingConvention &helperCall() const override { return ml64Convention; }
  const CallingConvention &registerCall() const override { return ml64Convention; }

  bool hasLanguages() const override { return false; }
  bool hasUnwindTables() const override { return true; }
  /// ml64 counts the return address too, and prologue macros allow for that.
  uint64_t prologueArgumentBytes(const CallLayout &layout) const override {
    return layout.stackSize + qwordSize;
  }
};

} // namespace

const Abi &abiMl64() {
  static constexpr AbiMl64 abi;
  return abi;
}

} // namespace omasm
