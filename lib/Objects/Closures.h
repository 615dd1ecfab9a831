// The words of Closures.inc. Runtime/ClosurePool.inc describes what they make.
#pragma once

#include "Objects/AccessControl.h"
#include "Objects/ArgumentReader.h"
#include "Objects/ClosureThunks.h"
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

  enum class Application : uint8_t { Bind, Curry };

  void constant(ArrayRef<WordArgument> arguments);
  void bind(ArrayRef<WordArgument> arguments) { apply(arguments, Application::Bind); }
  void curry(ArrayRef<WordArgument> arguments) { apply(arguments, Application::Curry); }
  void delegate(ArrayRef<WordArgument> arguments);
  void free(ArrayRef<WordArgument> arguments);

private:
  Operand maker(StringRef label);
  void callMaker(const Operand &routine, const CallArgument &function, int64_t open, int64_t bound,
                 ArrayRef<CallArgument> values);
  void apply(ArrayRef<WordArgument> arguments, Application how);
  void applyInWords(Application how, const CallArgument &function, const Signature *signature,
                    int64_t count, ArrayRef<CallArgument> values);
  void applyByTypes(Application how, const CallArgument &function, const Signature *signature,
                    int64_t count, ArrayRef<CallArgument> values);
  void checkLater(const CallArgument &function, int64_t count);
  void checkLater(const CallArgument &value);
  /// Whether arguments travel in registers, so that each signature needs code of its own.
  bool isTyped() const { return context.wordSize() == 8; }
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
  ClosureThunks thunks{abi, out, helpers, runtime, calls};
};

} // namespace omasm
