// Recognises the words of the built-in includes, and runs them.
//
// A word that begins a statement is no symbol, so a program stays free to define the same name.
// A `$` form is a macro function, since it may stand wherever one can.
#pragma once

#include "Objects/DirectiveTable.h"
#include "Objects/FormScanner.h"

namespace omasm {

class Directives {
public:
  Directives(Context &context, TypeParser &typeParser, Expander &expander, Declarer &declarer,
             Generator &out, Stack &stack, ArgumentReader &reader, FormScanner &scanner,
             Handlers &handlers)
      : context(context), typeParser(typeParser), expander(expander), declarer(declarer), out(out),
        stack(stack), reader(reader), scanner(scanner), handlers(handlers) {}

  /// Gives a library's words their meaning, in the letter case that is now in force.
  void add(Library library);
  /// The word that a token spells, among those that begin statements.
  const BuiltInDirective *wordOf(const Token &token) const {
    return token.isFreeName() ? statements.lookup(token.name) : nullptr;
  }
  /// The word that a statement begins with, unless the program means something else by it.
  const BuiltInDirective *opening(ArrayRef<Token> tokens) const;
  /// A parenthesis or an End follows `tokens`, the word's arguments.
  void run(const BuiltInDirective &word, ArrayRef<Token> tokens);
  /// The same for a form. It reports its own errors, so that the rest of its line is assembled.
  void runForm(const BuiltInDirective &form, ArrayRef<Token> tokens);

  unsigned formsRun = 0;
  /// While this is set, a form would run at the wrong moment, and is refused with this advice.
  const char *refusal = nullptr;

private:
  class Form final : public NativeMacro {
  public:
    Form(Directives &directives, const BuiltInDirective &word)
        : directives(directives), word(word) {}
    void call(Line &text, LineBuffer &result) override;

  private:
    Directives &directives;
    const BuiltInDirective &word;
  };

  bool allowScratchRegisters();
  void checkAlone(const BuiltInDirective &form, Line rest);
  RegisterSet registersOfMacroCall() const;

  Context &context;
  TypeParser &typeParser;
  Expander &expander;
  Declarer &declarer;
  Generator &out;
  Stack &stack;
  ArgumentReader &reader;
  FormScanner &scanner;
  Handlers &handlers;
  const Declarations &declarations = std::get<Declarations &>(handlers);
  llvm::DenseMap<const Identifier *, const BuiltInDirective *> statements;
  std::deque<Form> forms;
  unsigned nesting = 0; // of the words that are running
};

} // namespace omasm
