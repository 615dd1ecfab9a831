// Splits the text after a macro's name into its arguments.
#pragma once

#include "Macro/Expander.h"

namespace omasm {

class ArgumentParser {
public:
  /// A function's arguments end at its closing parenthesis, any others at the end of `text`.
  ArgumentParser(Context &context, Expander &expander, Line &text, bool inFunction)
      : context(context), expander(expander), text(text), inFunction(inFunction) {}

  /// Takes all the arguments, and gives one for each parameter.
  void takeAll(ArrayRef<MacroParameter> parameters, Arguments &arguments);
  /// Takes the argument for one parameter, and the comma after it.
  void take(const MacroParameter &parameter, Arguments &arguments);
  bool atEnd();
  /// Takes a function's closing parenthesis.
  void finish();

private:
  /// Outside a function, even a blank is something.
  bool nothingFollows() { return inFunction ? atEnd() : text.empty(); }
  bool closesCall() const { return inFunction && !parentheses && text.starts_with(")"); }
  size_t plainLength() const;
  bool takePlain(const MacroParameter &parameter, Arguments &arguments);
  bool takeSeparator();
  void takeText(SmallVectorImpl<char> &out);
  bool takeCall(size_t run, SmallVectorImpl<char> &out);
  void takeValue(SmallVectorImpl<char> &out);

  Context &context;
  Expander &expander;
  Line &text;
  bool inFunction;
  bool blanksSeparate = false;
  unsigned parentheses = 0; // open within the arguments
};

} // namespace omasm
