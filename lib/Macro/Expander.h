// The replacement of text macros and macro function calls, and the reading of the text that
// directives and macros take as operands.
#pragma once

#include "Macro/Host.h"
#include "Macro/Input.h"
#include "Macro/Macro.h"
#include "Macro/Memo.h"

namespace omasm {

class MacroCaller {
public:
  virtual ~MacroCaller() = default;

  /// With `text` and `result` as for NativeMacro::call.
  virtual void call(const Macro &macro, Line &text, LineBuffer &result) = 0;
};

class Expander {
public:
  enum class Mode : uint8_t {
    Plain,
    TextMacrosOnly, // as for the operand of EQU
    Argument,       // as after % in a macro's argument: also after digits
    Percent,        // as for a line that starts with %: also after & in strings
  };

  Expander(Context &context, Input &input, Memo &memo, MacroHost &host, MacroCaller &caller)
      : context(context), input(input), memo(memo), host(host), caller(caller) {}

  /// Nothing before the index `from` is replaced.
  void expand(StringRef text, LineBuffer &out, Mode mode = Mode::Plain, size_t from = 0);
  /// Tokenizes `text` after expanding it. The tokens may point into `buffer`.
  void tokenize(Line text, TokenList &tokens, LineBuffer &buffer, Mode mode = Mode::Plain);
  /// The value of a constant expression that is all of `text`.
  Integer evaluateInteger(Line text) {
    return memo.expression(text, [&] { return evaluateAfresh(text); });
  }
  int64_t evaluate(Line text) { return evaluateInteger(text).value(); }
  /// Takes the text up to a comma, or to a bracket that it has not opened.
  static Line takeExpression(Line &text);
  int64_t takeNumber(Line &text) { return evaluate(takeExpression(text)); }

  /// Takes `<text>`, `%expression`, a text macro or a function call from the front of `text`.
  void takeTextItem(Line &text, LineBuffer &out);
  /// Takes `<text>` from the front of `text`.
  static void takeLiteral(Line &text, LineBuffer &out);
  /// Takes a comma, if one comes next.
  static bool takeComma(Line &text);
  static void expectComma(Line &text);
  /// Fails unless only blanks are left.
  void expectEnd(Line text);
  /// Calls a function whose name stood just before `text`, and takes its arguments from there.
  void callFunction(const Macro &function, Line &text, LineBuffer &out);
  /// If a text macro or a function call opens `text`, takes it and appends its text.
  bool takeMacro(Line &text, LineBuffer &out);

  static bool needsExpansion(ArrayRef<Token> tokens);
  /// Adds to the tokens of `text` up to the first that is to be replaced, and gives its index in
  /// `text`. If there is none, the tokens are complete.
  static std::optional<size_t> lexUntilReplaced(Line text, Lexer &lexer, TokenList &tokens);

private:
  Integer evaluateAfresh(Line text);
  Integer evaluateTokens(const TokenList &tokens);

  Context &context;
  Input &input;
  Memo &memo;
  MacroHost &host;
  MacroCaller &caller;
  unsigned depth = 0; // of expand() within itself
};

} // namespace omasm
