// Puts the calls of `$` forms where a line needs them.
//
// A form's call is hoisted ahead of its line. That is the wrong place for the condition of a .WHILE
// or an .ELSEIF, so those become a .BREAK and a nested .IF. And where a line has several forms, the
// earlier results wait on the stack, and come back in the other scratch registers.
#pragma once

#include "Lower/ControlFlow.h"
#include "Macro/Preprocessor.h"
#include "Objects/Directives.h"

namespace omasm {

class CallHoisting {
public:
  CallHoisting(Context &context, Preprocessor &preprocessor, ControlFlow &controlFlow,
               Declarer &declarer, Stack &stack, Directives &directives)
      : context(context), preprocessor(preprocessor), controlFlow(controlFlow), declarer(declarer),
        stack(stack), directives(directives) {}

  /// Sees a line that has macros to expand. Gives true if it has assembled it.
  bool assemble(Line line, ArrayRef<Token> tokens);
  /// Closes the blocks that stand for an .ELSEIF, ahead of the program's .ENDIF.
  void beforeEndIf();

private:
  struct HoistedCall {
    const BuiltInDirective *form;
    TokenSpan tokens; // from its name through its closing parenthesis
    Register holder;  // of its result
  };
  using HoistedCalls = SmallVector<HoistedCall, 4>;

  bool assembleCondition(Line line, Keyword directive);
  void expandCondition(Line condition, TokenList &tokens, LineBuffer &buffer);
  bool hoist(Line line, ArrayRef<Token> tokens, LineBuffer &rest);
  bool findCalls(ArrayRef<Token> tokens, HoistedCalls &calls, RegisterSet &named) const;
  bool assignHolders(HoistedCalls &calls, RegisterSet named) const;
  bool hoistSeveral(Line line, ArrayRef<Token> tokens, LineBuffer &rest);
  bool hoistHidden(Line line, ArrayRef<Token> tokens, LineBuffer &rest);

  Context &context;
  Preprocessor &preprocessor;
  ControlFlow &controlFlow;
  Declarer &declarer;
  Stack &stack;
  Directives &directives;
  Expander &expander = preprocessor.expander;
};

} // namespace omasm
