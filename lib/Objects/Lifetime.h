// The words that begin and end the life of an object.
#pragma once

#include "Objects/Allocators.h"

namespace omasm {

class Lifetime : WordFamily {
public:
  Lifetime(ObjectCore &model, Allocators &allocators) : WordFamily(model), allocators(allocators) {}

  void create(ArrayRef<Argument> arguments);
  void createInPlace(ArrayRef<Argument> arguments);
  void destroy(ArrayRef<Argument> arguments);
  void destroyInPlace(ArrayRef<Argument> arguments);

private:
  Operand readPlace(const Argument &argument, const Class *type);
  uint32_t pushConstructorArguments(const Class &type, ArrayRef<Argument> arguments,
                                    RegisterSet live);
  void checkConcrete(const Class &type);
  StringRef initializer(const Class &type, uint32_t argumentBytes);

  Allocators &allocators;
};

} // namespace omasm
