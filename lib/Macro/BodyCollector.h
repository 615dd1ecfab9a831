// Reads the parameters and the body of a macro or a repeat block.
#pragma once

#include "Macro/Expander.h"

namespace omasm {

class BodyCollector {
public:
  BodyCollector(Context &context, Input &input) : context(context), input(input) {}

  /// Takes `name`, `name:REQ`, `name:VARARG` or `name:=<text>` from the front of `text`.
  MacroParameter takeParameter(Line &text, Expander &expander);
  /// Reads lines through the matching ENDM.
  void collect(ArrayRef<MacroParameter> parameters, Body &body, bool isMacro = false);

  /// Whether the body has an EXITM with a value.
  bool returnsText = false;

private:
  /// How a line starts.
  struct Opening {
    Identifier *name;  // as in Body::Entry
    Keyword directive; // wherever it has to stand to open or close a body
    Line operand;
  };

  Opening openingOf(Line line);
  Keyword blockKeyword(Line line, Keyword first, Line operand);
  void findTexts(Line line, SmallVectorImpl<StringRef> &texts);
  Line dropOneAmpersand(Line line, LineBuffer &buffer) const;
  void declareLocals(Line list, Body &body);

  Context &context;
  Input &input;
  SmallVector<StringRef, 8> names; // the parameters, then the locals
};

} // namespace omasm
