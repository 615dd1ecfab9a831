// The words of Dmacros.inc, and DPrintObject. They keep every register and flag, so they follow no
// calling convention: their routines take words on the stack, and remove the one on top.
#pragma once

#include "Lower/Thunk.h"
#include "Objects/ArgumentReader.h"
#include "Objects/Runtime.h"

namespace omasm {

class Printing {
public:
  Printing(Context &context, Declarer &declarer, Generator &out, Helpers &helpers, Runtime &runtime,
           CallBuilder &calls, ArgumentReader &reader, Classes &classes)
      : context(context), declarer(declarer), out(out), helpers(helpers), runtime(runtime),
        calls(calls), reader(reader), classes(classes) {}

  /// What follows the title. Runtime/Print.inc knows them by these numbers.
  enum class Format : uint8_t { Nothing, Decimal, Hexadecimal, String, Real };

  void print(Format format, ArrayRef<WordArgument> arguments) {
    write(screens(), format, arguments);
  }
  void log(Format format, ArrayRef<WordArgument> arguments) { write(logs(), format, arguments); }
  void startLog(ArrayRef<WordArgument> arguments);
  void endLog();
  void printObject(ArrayRef<WordArgument> arguments);

private:
  /// The routines that take a finished line.
  using Sinks = SmallVector<const Identifier *, 2>;

  bool isDefined(StringRef name) const { return context.identifiers.intern(name)->symbol; }
  Sinks screens();
  Sinks logs(StringRef sink = "omasm@toLog");
  void write(const Sinks &sinks, Format format, ArrayRef<WordArgument> arguments);
  void push(const CallArgument &argument) { stack.push(argument, RegisterSet(stack.scratch)); }
  void pushAddress(const Identifier *name) { push({out.named(name).offset(), stack.wordSize}); }
  void pushString(llvm::function_ref<void(Declarer::Statement &)> addItems);
  void pushText(ArrayRef<WordArgument> items);
  void pushQuoted(const Twine &text);
  void call(const Identifier *routine);
  void printPushed(const Sinks &sinks, Format format, uint32_t size);
  ArgumentType printedType(const CallArgument &number) const;
  ArgumentType pushNumber(const WordArgument &argument, Format format);
  void writeObjectPrinter(const Sinks &sinks, const Class &type, Identifier *done);
  void printMembers(const Sinks &sinks, const Type &structure, int64_t offset, const Twine &path);
  void printValue(const Sinks &sinks, const Type &type, int64_t offset, const Twine &path);

  Context &context;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  Runtime &runtime;
  CallBuilder &calls;
  ArgumentReader &reader;
  Classes &classes;
  Stack &stack = calls.stack;
  /// Holds the object in the routine of DPrintObject.
  Register object = context.wordRegister(reg::B);
};

} // namespace omasm
