// Where objects get their memory: the process heap, the C library, or what SET_ALLOCATOR names.
#pragma once

#include "Lower/Thunk.h"
#include "Objects/ArgumentReader.h"

namespace omasm {

/// A pair of routines that take their argument in a register.
struct Allocator {
  const Identifier *allocate;
  const Identifier *free;
  std::string suffix; // for the names of the routines that use it
};

class Allocators {
public:
  Allocators(Context &context, const Abi &abi, Generator &out, Helpers &helpers, Declarer &declarer,
             CallBuilder &calls, ArgumentReader &reader)
      : context(context), abi(abi), out(out), helpers(helpers), declarer(declarer), calls(calls),
        reader(reader) {}

  void choose(ArrayRef<WordArgument> arguments);
  Allocator current();
  /// One that gives aligned memory, and keeps the address that `from` gave in the word before it.
  Allocator aligned(const Allocator &from, int32_t alignment);
  void allocate(ArrayRef<WordArgument> arguments);
  void free(ArrayRef<WordArgument> arguments);

private:
  Identifier *systemAllocate(bool clears);
  Identifier *systemFree();
  Operand import(StringRef name, unsigned parameters);
  void callHeap(StringRef function, int64_t flags);
  Identifier *adapt(const WordArgument &argument, StringRef name);

  Context &context;
  const Abi &abi;
  Generator &out;
  Helpers &helpers;
  Declarer &declarer;
  CallBuilder &calls;
  ArgumentReader &reader;
  std::optional<Allocator> chosen;
  unsigned choices = 0;
};

} // namespace omasm
