#include "Lower/RegisterInvoke.h"

namespace omasm {

constexpr uint32_t wordSize = 8;

static bool isAddress(const CallArgument &argument) {
  const Value &value = argument.operand.value;
  return argument.isAddress || argument.operand.isOffset ||
         (value.isImmediate() && value.label && value.part == Value::Part::Whole);
}

static uint32_t sizeOf(const CallArgument &argument) {
  return isAddress(argument) ? wordSize : argument.operand.value.size() + argument.low.size();
}

/// As in C, an integer becomes a word and a REAL4 a REAL8. An XMM register holds a REAL8.
static std::optional<ArgumentType> promotedType(const CallArgument &argument) {
  const Value &value = argument.operand.value;
  if (isAddress(argument) || value.isImmediate())
    return ArgumentType{wordSize};
  const bool isSingle = value.type && value.type->kind == Type::Kind::Real && value.type->size == 4;
  if (value.isRegister && value.base.isVector())
    return value.size() == 16 && !isSingle ? std::optional(ArgumentType{wordSize, Type::Kind::Real})
                                           : std::nullopt;
  if (value.isRegister)
    return ArgumentType{std::max(sizeOf(argument), wordSize)};
  if (value.size() == 0)
    return std::nullopt;
  if (isSingle)
    return ArgumentType{wordSize, Type::Kind::Real};
  if (!value.type->isAggregate() && value.size() < wordSize && llvm::isPowerOf2_32(value.size()))
    return ArgumentType{wordSize};
  return ArgumentType::of(*value.type);
}

/// An integer may be narrower than its parameter. Anything else must be just as large, and a
/// structure must be of the very type, or in registers of its size.
static bool fits(const CallArgument &argument, const Type &parameter) {
  const Value &value = argument.operand.value;
  const bool isFloating =
      parameter.kind == Type::Kind::Real || parameter.kind == Type::Kind::Vector;
  const bool isScalar = !isFloating && !parameter.isAggregate() && parameter.size <= wordSize &&
                        llvm::isPowerOf2_32(parameter.size);
  const uint32_t size = sizeOf(argument);
  if (isAddress(argument))
    return isScalar && parameter.size == wordSize;
  if (value.isImmediate()) {
    const unsigned bits = 8 * parameter.size;
    return isScalar && (llvm::isUIntN(bits, value.number) || llvm::isIntN(bits, value.number));
  }
  if (value.isRegister && value.base.isVector()) {
    if (parameter.kind == Type::Kind::Real)
      return size == 16 && parameter.size <= wordSize;
    return size == parameter.size;
  }
  if (value.isRegister && value.base.kind == RegisterClass::Mmx)
    return parameter.kind == Type::Kind::Vector && parameter.size == size;
  if (size == 0) // it takes the parameter's type
    return true;
  if (parameter.isAggregate() && !value.isRegister)
    return value.type == &parameter;
  if (!isScalar || parameter.isPointer())
    return size == parameter.size;
  const bool isInteger =
      value.isRegister || (value.type->kind != Type::Kind::Real && llvm::isPowerOf2_32(size));
  return size == parameter.size || (isInteger && size < parameter.size);
}

std::optional<ArgumentType> registerArgumentType(const CallArgument &argument,
                                                 const Type *parameter) {
  const Value &value = argument.operand.value;
  if (value.isRegister && !value.base.isGeneral() && !value.base.isVector() &&
      value.base.kind != RegisterClass::Mmx)
    return std::nullopt;
  if (argument.low &&
      (argument.low.kind != RegisterClass::Qword || value.base.kind != RegisterClass::Qword))
    return std::nullopt;
  if (!parameter)
    return promotedType(argument);
  return fits(argument, *parameter) ? std::optional(ArgumentType::of(*parameter)) : std::nullopt;
}

} // namespace omasm
