// The routines that make and run the closures of 64-bit code.
//
// Arguments travel in registers that depend on their types and places, so fixing the first moves
// all the others. Each signature gets its own routines for that, and the call builder writes them.
// Runtime/ClosurePool64.inc describes the records that they read.
#pragma once

#include "Lower/Thunk.h"
#include "Objects/Runtime.h"

#include "llvm/ADT/StringMap.h"

namespace omasm {

class ClosureThunks {
public:
  /// How a closure calls its function.
  struct Function {
    ArgumentTypes types;
    const CallingConvention *convention;
    bool isVariadic = false;
  };

  ClosureThunks(const Abi &abi, Generator &out, Helpers &helpers, Runtime &runtime,
                CallBuilder &calls)
      : abi(abi), out(out), helpers(helpers), runtime(runtime), calls(calls) {}

  /// A routine that takes a function and its first `bound` arguments, and gives a closure.
  const Identifier *binder(const Function &function, size_t bound);
  /// One that takes a function, and gives its first stage.
  const Identifier *currier(const Function &function);

private:
  struct Shape {
    Function function;
    std::string stem; // of its routines' names
  };

  const Shape &shapeOf(const Function &function);
  const Identifier *runner(const Shape &shape, size_t bound);
  const Identifier *stage(const Shape &shape, size_t bound);
  void makeAtOnce(ArrayRef<ArgumentType> types, const Identifier *entry);
  void writeMaker(ArrayRef<ArgumentType> values, const Identifier *entry);
  int64_t pushValues(const Thunk &thunk, ArrayRef<ArgumentType> types, size_t first);
  void make(const Identifier *entry, int64_t pushed);

  const Abi &abi;
  Generator &out;
  Helpers &helpers;
  Runtime &runtime;
  CallBuilder &calls;
  Stack &stack = calls.stack;
  llvm::StringMap<Shape> shapes;
};

} // namespace omasm
