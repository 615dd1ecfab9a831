// EQU, TEXTEQU and the other directives that compute with text.
#pragma once

#include "Macro/Expander.h"
#include "Macro/LongTexts.h"

namespace omasm {

class TextEquates {
public:
  TextEquates(Context &context, Input &input, MacroHost &host, Expander &expander)
      : context(context), input(input), host(host), expander(expander) {}

  /// Carries out `name directive operand`.
  void define(const Token &name, Keyword directive, Line operand);
  /// Defines a text macro, as the command line does.
  TextMacro &predefine(StringRef name, StringRef text);

private:
  /// An operand that is only read.
  struct Item {
    LineBuffer copy;
    std::optional<TextLoan> loan;

    StringRef text() { return loan ? loan->text : copy.line(); }
  };

  bool borrow(Line &operand, Item &item);
  void takeItem(Line &operand, Item &item);
  bool mayEdit(const Token &name, const Item &item) const;
  void equate(const Token &name, Line operand);
  void concatenate(const Token &name, Line operand);
  void cut(const Token &name, Line operand);
  void search(const Token &name, Line operand);
  void assign(const Token &name, int64_t value);
  void setText(const Token &name, StringRef text);

  Context &context;
  Input &input;
  MacroHost &host;
  Expander &expander;
  LongTexts longTexts{context};
};

} // namespace omasm
