// The words of Closures.inc. Runtime/ClosurePool.inc describes what they make.
#pragma once

#include "Objects/AccessControl.h"
#include "Objects/ArgumentReader.h"
#include "Objects/Dispatch.h"
#include "Objects/Runtime.h"

namespace omasm {

class Closures {
public:
  Closures(Context &context, const Abi &abi, Generator &out, Helpers &helpers, Runtime &runtime,
           CallBuilder &calls, ArgumentReader &reader, Classes &classes, AccessControl &access,
           MethodResolver &resolver, Dispatch &dispatch)
      : context(context), abi(abi), out(out), helpers(helpers), runtime(runtime), calls(calls),
        reader(reader), classes(classes), access(access), resolver(resolver), dispatch(dispatch) {}

  void constant(ArrayRef<WordArgument> arguments);
  void bind(ArrayRef<WordArgument> arguments) { apply(arguments, "omasm@bind", 0); }
  void curry(ArrayRef<WordArgument> arguments) { apply(arguments, "omasm@curry", 1); }
  void delegate(ArrayRef<WordArgument> arguments);
  void free(ArrayRef<WordArgument> arguments);

private:
  Operand maker(StringRef label);
  void callMaker(const Operand &routine, const CallArgument &function, int64_t open, int64_t bound,
                 ArrayRef<CallArgument> values);
  void apply(ArrayRef<WordArgument> arguments, StringRef label, int64_t leastCount);
  void writeDelegate(const Class &type, MethodName name);
  void writeDispatchThunk(const Class &type, const Method &method, const ArgumentTypes &types);

  Context &context;
  const Abi &abi;
  Generator &out;
  Helpers &helpers;
  Runtime &runtime;
  CallBuilder &calls;
  ArgumentReader &reader;
  Classes &classes;
  AccessControl &access;
  MethodResolver &resolver;
  Dispatch &dispatch;
};

} // namespace omasm
