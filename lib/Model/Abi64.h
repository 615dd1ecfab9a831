// What the 64-bit ABIs have in common. Every language of 32-bit code means the system's own
// convention, and MS_ABI and SYSV_ABI name one of the two on any system.
#pragma once

#include "Model/CallingConvention.h"

namespace omasm {

inline constexpr unsigned qwordSize = 8;

constexpr Register qwordRegister(uint8_t number) { return reg::general(number, qwordSize); }

class Convention64 : public CallingConvention {
public:
  bool callerCleansUp(bool /*isVariadic*/) const override { return true; }
  unsigned stackAlignment() const override { return 2 * qwordSize; }
  bool canSave(Register reg) const override {
    return (reg.kind == RegisterClass::Qword && reg.number != reg::SP) ||
           (reg.kind == RegisterClass::Xmm && reg.number < 16);
  }
  Mangling mangling(const Signature * /*signature*/) const override { return {}; }

protected:
  ~Convention64() = default;
};

const CallingConvention &windowsConvention();
const CallingConvention &systemVConvention();

class Abi64 final : public Abi {
public:
  explicit Abi64(const CallingConvention &native) : native(native) {}

  const CallingConvention &conventionOf(Language language) const override {
    if (language == Language::Windows)
      return windowsConvention();
    return language == Language::SystemV ? systemVConvention() : native;
  }
  const CallingConvention &thisCall() const override { return native; }
  const CallingConvention &helperCall() const override { return native; }
  const CallingConvention &registerCall() const override { return native; }

  Languages languages() const override { return Languages::Synonyms; }
  bool hasUnwindTables() const override { return true; }
  uint64_t prologueArgumentBytes(const CallLayout &layout) const override {
    return layout.arguments.size() * qwordSize + qwordSize; // as ml64 counts them
  }

private:
  const CallingConvention &native;
};

} // namespace omasm
