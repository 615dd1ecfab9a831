// The convention of 64-bit Windows. Each argument has one slot of eight bytes, and the caller
// always leaves room for four. Those four travel in RCX, RDX, R8 and R9 or, if they are reals, in
// XMM0 to XMM3. What is not of 1, 2, 4 or 8 bytes is copied, and the copy's address is passed.
#include "Model/Abi64.h"

#include <array>

namespace omasm {
namespace {

constexpr std::array argumentRegisters{qwordRegister(reg::C), qwordRegister(reg::D),
                                       qwordRegister(8), qwordRegister(9)};
constexpr uint8_t firstPreservedVector = 6;

class WindowsConvention final : public Convention64 {
public:
  CallLayout layOut(ArrayRef<ArgumentType> types, bool isVariadic) const override {
    CallLayout layout{.isPreallocated = true, .homed = argumentRegisters};
    for (const auto [index, type] : llvm::enumerate(types)) {
      ArgumentLocation location{.size = qwordSize, .offset = index * qwordSize};
      if (type.size > qwordSize || !llvm::isPowerOf2_32(type.size))
        location.passing = Passing::Indirect;
      if (index < argumentRegisters.size())
        location.reg = argumentRegisters[index];
      if (location.reg && type.kind == Type::Kind::Real && location.passing == Passing::Direct) {
        if (isVariadic) { // the callee cannot know which of the two to store
          location.passing = Passing::Twice;
          location.second = location.reg;
        }
        location.reg = {RegisterClass::Xmm, static_cast<uint8_t>(index)};
      }
      layout.arguments.push_back(location);
    }
    layout.stackSize = std::max(types.size(), argumentRegisters.size()) * qwordSize;
    return layout;
  }

  ArrayRef<Register> scratch() const override {
    static constexpr std::array registers{
        qwordRegister(reg::A), qwordRegister(10), qwordRegister(11), qwordRegister(reg::C),
        qwordRegister(reg::D), qwordRegister(8),  qwordRegister(9)};
    return registers;
  }

  bool preserves(Register reg) const override {
    return reg.isVector() ? reg.number >= firstPreservedVector : Convention64::preserves(reg);
  }
};

} // namespace

const CallingConvention &windowsConvention() {
  static constexpr WindowsConvention convention;
  return convention;
}

} // namespace omasm
