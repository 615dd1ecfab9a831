// The System V convention for x64, which Linux uses. Integers take RDI, RSI, RDX, RCX, R8 and R9 in
// turn, and reals and vectors take XMM0 to XMM7. A structure of up to 16 bytes takes a register for
// each of its eightbytes, if there are enough for all. The rest is copied to the stack.
#include "Model/Abi64.h"

#include <array>

namespace omasm {
namespace {

constexpr std::array integerRegisters{qwordRegister(reg::DI), qwordRegister(reg::SI),
                                      qwordRegister(reg::D),  qwordRegister(reg::C),
                                      qwordRegister(8),       qwordRegister(9)};
constexpr uint8_t vectorRegisters = 8;
constexpr unsigned xmmSize = 16;

/// Of an eightbyte. Where fields share one, the later of these prevails.
enum class Class : uint8_t { None, UpperHalf, Vector, Integer, Memory };
using Eightbytes = std::array<Class, 2>;

void classifyScalar(Type::Kind kind, uint32_t size, int64_t offset, Eightbytes &classes) {
  const bool isVector = kind == Type::Kind::Real || kind == Type::Kind::Vector;
  if (!llvm::isPowerOf2_32(size) || offset < 0 || offset % size != 0 || offset + size > xmmSize) {
    classes[0] = Class::Memory;
    return;
  }
  Class &first = classes[offset / qwordSize];
  first = std::max(first, isVector ? Class::Vector : Class::Integer);
  if (size == xmmSize)
    classes[1] = std::max(classes[1], isVector ? Class::UpperHalf : Class::Integer);
}

void classifyFields(const Type &structure, int64_t offset, Eightbytes &classes) {
  for (const Field &field : structure.fields) {
    for (uint32_t at = 0; at < field.size(); at += field.type->size) {
      if (field.type->isAggregate())
        classifyFields(*field.type, offset + field.offset + at, classes);
      else
        classifyScalar(field.type->kind, field.type->size, offset + field.offset + at, classes);
    }
  }
}

Eightbytes classify(ArgumentType type) {
  if (type.size > xmmSize) // only a vector of its own fits a wider register
    return {type.kind == Type::Kind::Vector ? Class::Vector : Class::Memory, Class::UpperHalf};
  Eightbytes classes{};
  if (type.structure)
    classifyFields(*type.structure, 0, classes);
  else
    classifyScalar(type.kind, type.size, 0, classes);
  if (classes[0] == Class::None)
    classes[0] = Class::Integer;
  if (classes[1] == Class::UpperHalf && classes[0] != Class::Vector)
    classes[1] = Class::Vector;
  return classes;
}

uint64_t stackAlignmentOf(ArgumentType type) {
  const uint32_t alignment = type.structure ? type.structure->alignment : type.size;
  if (type.kind == Type::Kind::Vector)
    return type.size;
  return alignment > qwordSize ? xmmSize : qwordSize;
}

class SystemVConvention final : public Convention64 {
public:
  CallLayout layOut(ArrayRef<ArgumentType> types, bool isVariadic) const override {
    CallLayout layout{.isPreallocated = true};
    size_t integers = 0;
    uint8_t vectors = 0;
    const auto take = [&](Class which, uint32_t size) -> Register {
      using enum RegisterClass;
      Register taken;
      if (which == Class::Integer) {
        taken = integerRegisters[integers];
        ++integers;
      } else if (which == Class::Vector) {
        taken = {size <= xmmSize ? Xmm : size == 2 * xmmSize ? Ymm : Zmm, vectors};
        ++vectors;
      }
      return taken;
    };
    for (const ArgumentType type : types) {
      const Eightbytes classes = classify(type);
      if (llvm::is_contained(classes, Class::Memory) ||
          integers + llvm::count(classes, Class::Integer) > integerRegisters.size() ||
          vectors + llvm::count(classes, Class::Vector) > vectorRegisters) {
        layout.stackSize = llvm::alignTo(layout.stackSize, stackAlignmentOf(type));
        layout.addOnStack(type, qwordSize);
        continue;
      }
      ArgumentLocation location{.size = static_cast<uint32_t>(llvm::alignTo(type.size, qwordSize))};
      location.reg = take(classes[0], type.size);
      location.second = take(classes[1], type.size);
      if (location.second)
        location.passing = Passing::Split;
      else if (classes[1] == Class::None)
        location.size = qwordSize;
      layout.arguments.push_back(location);
    }
    if (isVariadic)
      layout.vectorCount = vectors;
    return layout;
  }

  ArrayRef<Register> scratch() const override {
    static constexpr std::array registers{
        qwordRegister(reg::A),  qwordRegister(10),     qwordRegister(11),
        qwordRegister(reg::C),  qwordRegister(reg::D), qwordRegister(reg::SI),
        qwordRegister(reg::DI), qwordRegister(8),      qwordRegister(9)};
    return registers;
  }
};

} // namespace

const CallingConvention &systemVConvention() {
  static constexpr SystemVConvention convention;
  return convention;
}

} // namespace omasm
