// The words that call a method, or ask what an object is.
#pragma once

#include "Objects/ObjectCore.h"

namespace omasm {

class Calls : WordFamily {
public:
  using WordFamily::WordFamily;

  void method(ArrayRef<Argument> arguments);
  void invoke(ArrayRef<Argument> arguments);
  void testType(ArrayRef<Argument> arguments);
  void convert(ArrayRef<Argument> arguments);

private:
  void callMethod(const Class &type, const Method &method, const Operand &object,
                  ArrayRef<Operand> operands);
  void callKnown(const Signature &signature, const Operand &object, ArrayRef<Operand> operands,
                 llvm::function_ref<void(Register)> call);
  void callProcedure(const Class &type, MethodName name, const Operand &object,
                     ArrayRef<Operand> operands);
};

} // namespace omasm
