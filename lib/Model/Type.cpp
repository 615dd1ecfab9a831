#include "Model/Type.h"

#include "Basic/Limits.h"
#include "Model/Symbol.h"

namespace omasm {

const Type *Type::pointee() const {
  if (target || !isPointer() || !name)
    return target;
  return typeNamedBy(name->symbol);
}

static bool sameSignature(const Signature *a, const Signature *b) {
  if (!a || !b)
    return a == b;
  return a->language == b->language &&
         llvm::equal(a->parameters, b->parameters, [](Parameter x, Parameter y) {
           // Pointers may lead back to this very signature, so their targets are left aside.
           return x.type == y.type || (x.type && y.type && x.type->kind == y.type->kind &&
                                       x.type->size == y.type->size);
         });
}

bool sameType(const Type *a, const Type *b) {
  for (unsigned depth = 0; a != b; ++depth, a = a->pointee(), b = b->pointee()) {
    if (!a || !b || a->kind != b->kind || a->size != b->size || a->isFar != b->isFar)
      return false;
    if (a->isCode())
      return sameSignature(a->signature, b->signature);
    if (!a->isPointer() || depth == limits::nesting)
      return a->isPointer();
  }
  return true;
}

Types::Types(Arena &arena, Machine machine)
    : arena(arena), pointerSize(omasm::pointerSize(machine)) {
  using enum Type::Kind;
  // In the order of their keywords.
  // clang-format off
  builtins = {{
      {Integer, 1}, {Integer, 2}, {Integer, 4}, {Integer, 6}, {Integer, 8}, {Integer, 10},
      {Integer, 1, true}, {Integer, 2, true}, {Integer, 4, true}, {Integer, 8, true},
      {Real, 4}, {Real, 8}, {Real, 10},
      {Vector, 8}, {Integer, 16}, {Vector, 16}, {Vector, 32}, {Vector, 64},
      {Code, pointerSize}, {Code, 2}, {Code, 4},
      {Code, 6, false, true}, {Code, 4, false, true}, {Code, 6, false, true},
  }};
  // clang-format on
  untypedPointer = arena.make<Type>(makePointer(nearCode()));
}

const Type *Types::ofSize(uint64_t size) const {
  const auto *found = llvm::find_if(builtins, [&](const Type &type) { return type.size == size; });
  return found == builtins.end() ? nullptr : found;
}

const Type *Types::ofRegister(Register reg) const {
  if (reg.kind == RegisterClass::Control || reg.kind == RegisterClass::Debug)
    return address();
  return reg.kind == RegisterClass::Float ? builtin(Keyword::Real10) : ofSize(reg.size());
}

Type Types::makePointer(const Type *distance) {
  return {.kind = Type::Kind::Pointer, .size = distance->size, .isFar = distance->isFar};
}

const Type *Types::pointerTo(const Type *target, const Type *distance) {
  bool isUsual = !distance->isFar && distance->size == pointerSize;
  if (isUsual && (!target || target->nearPointer))
    return target ? target->nearPointer : untypedPointer;
  Type *pointer = arena.make<Type>(makePointer(distance));
  pointer->target = target;
  if (isUsual)
    target->nearPointer = pointer;
  return pointer;
}

const Type *Types::pointerToLater(Identifier *target, const Type *distance) {
  Type *pointer = arena.make<Type>(makePointer(distance));
  pointer->name = target;
  return pointer;
}

const Type *Types::procedure(const Type *distance, Language language,
                             ArrayRef<Parameter> parameters) {
  Type *code = arena.make<Type>(Type{Type::Kind::Code, distance->size, false, distance->isFar});
  code->signature = arena.make<Signature>(Signature{arena.copy(parameters), language});
  return code;
}

} // namespace omasm
