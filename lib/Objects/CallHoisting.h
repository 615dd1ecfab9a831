// Runs the calls of a line's `$` forms ahead of it, so that every register that the line reads has
// the value that it had when the line began.
//
// The scratch registers that it names wait on the stack, as do the earlier results. The results
// come back in the scratch registers that are left, the last one in the first of them:
//
//   add eax, $invoke(f)        push eax / call f / mov edx, eax / pop eax / add eax, edx
#pragma once

#include "Macro/Preprocessor.h"
#include "Objects/Directives.h"
#include "Objects/ResultWidth.h"

namespace omasm {

class CallHoisting {
public:
  CallHoisting(Context &context, Preprocessor &preprocessor, Stack &stack, FormScanner &scanner,
               Directives &directives, ResultWidth &width)
      : context(context), preprocessor(preprocessor), stack(stack), scanner(scanner),
        directives(directives), width(width) {}

  /// Sees a line that has macros to expand. Gives true if it has assembled it.
  bool assemble(Line line, ArrayRef<Token> tokens);
  /// Runs the calls among the tokens, and appends their text with registers in the calls' places.
  /// The registers in `live` keep their values, as do those that the tokens name.
  void hoist(TokenSpan tokens, RegisterSet live, LineBuffer &rest);

private:
  struct Result {
    std::string text; // that a call stands for, unless it has a holder
    Register holder;
    bool isPlain = false; // it arrives in the first scratch register
  };

  RegisterSet liveRegisters(TokenSpan tokens, const Scan &scan) const;
  bool holdsResult(const Token &token) const;
  Result run(const MacroCall &call, RegisterSet endangered);
  void assignHolders(MutableArrayRef<Result> results, RegisterSet live);
  void hoist(TokenSpan tokens, const Scan &scan, RegisterSet live, LineBuffer &rest);
  bool assembleWithHiddenForms(Line line, TokenSpan tokens, const Scan &scan, RegisterSet live);
  void refuse(const Twine &reason, const char *advice = "make the call on a line of its own");

  Context &context;
  Preprocessor &preprocessor;
  Stack &stack;
  FormScanner &scanner;
  Directives &directives;
  ResultWidth &width;
  Expander &expander = preprocessor.expander;
};

} // namespace omasm
