// What ml64 knows of the convention of 64-bit Windows. It makes no calls, so it only names the
// slots above the return address, and the program itself stores its registers there. A parameter
// has a slot of its own size, even one that the real convention would pass by address.
#include "Model/Abi64.h"

namespace omasm {
namespace {

class Ml64Convention final : public Convention64 {
public:
  CallLayout layOut(ArrayRef<ArgumentType> types, bool /*isVariadic*/) const override {
    CallLayout layout;
    for (const ArgumentType type : types)
      layout.addOnStack(type, qwordSize);
    return layout;
  }

  ArrayRef<Register> scratch() const override { return windowsConvention().scratch(); }
  bool canSave(Register reg) const override {
    return reg.kind == RegisterClass::Qword && reg.number != reg::SP;
  }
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

  Languages languages() const override { return Languages::None; }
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
