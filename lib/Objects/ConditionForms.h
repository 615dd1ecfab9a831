// Makes a `$` form in a condition run each time that the condition reaches it, and only then.
//
// Ahead of its line is the wrong place for the call in a .WHILE or an .ELSEIF, so those become a
// .BREAK and a nested .IF. And a condition with a form after && or || becomes a chain of tests that
// jump, each with its calls ahead of it. All of this is plain MASM, so that /EP can show it.
#pragma once

#include "Lower/ControlFlow.h"
#include "Objects/CallHoisting.h"

namespace omasm {

class ConditionForms {
public:
  ConditionForms(Context &context, Preprocessor &preprocessor, ControlFlow &controlFlow,
                 Declarer &declarer, Generator &out, Helpers &helpers, FormScanner &scanner,
                 Directives &directives, CallHoisting &hoisting)
      : context(context), preprocessor(preprocessor), controlFlow(controlFlow), declarer(declarer),
        out(out), helpers(helpers), scanner(scanner), directives(directives), hoisting(hoisting) {}

  /// Sees a line that has macros to expand. Gives true if it has assembled it.
  bool assemble(Line line, ArrayRef<Token> tokens);
  /// Closes the blocks that stand for an .ELSEIF, ahead of the program's .ENDIF.
  void beforeEndIf();

private:
  bool assembleRefusingForms(Line line, const char *advice);
  void lower(Keyword directive, TokenSpan condition);
  void lowerToJumps(Keyword directive, TokenSpan condition);
  void jumpIf(bool when, TokenSpan tokens, RegisterSet live, const Identifier *target);
  bool jumpIfJoined(char mark, bool when, TokenSpan tokens, RegisterSet live,
                    const Identifier *target);
  void openTest(bool when, TokenSpan test, RegisterSet live, bool breaks = false);
  Identifier *newLabel() { return out.newLabel(helpers.uniqueName("test")); }

  Context &context;
  Preprocessor &preprocessor;
  ControlFlow &controlFlow;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  FormScanner &scanner;
  Directives &directives;
  CallHoisting &hoisting;
  Expander &expander = preprocessor.expander;
  unsigned depth = 0;
};

} // namespace omasm
