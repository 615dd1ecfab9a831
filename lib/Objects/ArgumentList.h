// Expands the macros in the arguments of a word.
//
// A `$` form or another macro function among them runs first, and may make a call. Its result then
// waits on the stack while any later one runs, and so do the registers that the others name.
#pragma once

#include "Lower/Stack.h"
#include "Objects/ArgumentReader.h"
#include "Objects/FormScanner.h"

#include "llvm/Support/Allocator.h"

namespace omasm {

class ArgumentList {
public:
  ArgumentList(Context &context, Expander &expander, FormScanner &scanner, ArgumentReader &reader,
               Stack &stack)
      : context(context), expander(expander), scanner(scanner), reader(reader), stack(stack) {}

  ArrayRef<WordArgument> parse(TokenSpan tokens);
  /// Removes what has waited on the stack. Keeps all registers and flags.
  void release() { stack.drop(stack.depth - depthBefore); }

private:
  using List = SmallVector<WordArgument, 8>;

  static void append(TokenSpan tokens, List &list);
  TokenSpan tokenize(StringRef text);
  void expand(const WordArgument &written, List &expanded);
  void checkOrder(const WordArgument &argument, const Scan &scan, RegisterSet named) const;
  void expandAll();
  void spill(WordArgument &argument);

  Context &context;
  Expander &expander;
  FormScanner &scanner;
  ArgumentReader &reader;
  Stack &stack;
  int32_t depthBefore = stack.depth;
  List arguments;
  llvm::BumpPtrAllocator storage;
};

} // namespace omasm
