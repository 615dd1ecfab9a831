// The words that call a method, or ask what an object is.
#pragma once

#include "Objects/AccessControl.h"
#include "Objects/VTables.h"

namespace omasm {

class MethodCalls {
public:
  MethodCalls(Context &context, Evaluator &evaluator, const Abi &abi, Generator &out,
              Helpers &helpers, CallBuilder &calls, ArgumentReader &reader, Classes &classes,
              AccessControl &access, MethodResolver &resolver, Dispatch &dispatch, VTables &vtables)
      : context(context), evaluator(evaluator), abi(abi), out(out), helpers(helpers), calls(calls),
        reader(reader), classes(classes), access(access), resolver(resolver), dispatch(dispatch),
        vtables(vtables) {}

  void method(ArrayRef<WordArgument> arguments);
  void invoke(ArrayRef<WordArgument> arguments);
  void testType(ArrayRef<WordArgument> arguments);
  void convert(ArrayRef<WordArgument> arguments);

private:
  CallSite pass(const Twine &name, const Signature &signature, const CallingConvention &convention,
                CallArguments &arguments, int32_t adjustment = 0);
  void callProcedure(const Class &type, MethodName name, CallArguments &arguments);

  Context &context;
  Evaluator &evaluator;
  const Abi &abi;
  Generator &out;
  Helpers &helpers;
  CallBuilder &calls;
  ArgumentReader &reader;
  Classes &classes;
  AccessControl &access;
  MethodResolver &resolver;
  Dispatch &dispatch;
  VTables &vtables;
};

} // namespace omasm
