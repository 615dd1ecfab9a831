// Recognises the words of the built-in includes, and runs them.
//
// A word that begins a statement is no symbol, so a program stays free to define the same name.
// A `$` form is a macro function, since it may stand wherever one can.
#pragma once

#include "Objects/WordTable.h"

namespace omasm {

class Words {
public:
  explicit Words(Families &families) : families(families), model(families.model) {}

  /// Gives a library's words their meaning, in the letter case that is now in force.
  void add(Library library);
  /// The word that a statement begins with, unless the program means something else by it.
  const BuiltInWord *opening(ArrayRef<Token> tokens) const;
  /// The form that a token is bound to.
  const BuiltInWord *formOf(const Token &token) const;
  /// Whether any token calls a form. A token follows `tokens`.
  bool containsForm(ArrayRef<Token> tokens) const;
  /// A parenthesis or an End follows `tokens`, the word's arguments.
  void run(const BuiltInWord &word, ArrayRef<Token> tokens);
  /// The same for a form. It reports its own errors, so that the rest of its line is assembled.
  void runForm(const BuiltInWord &form, ArrayRef<Token> tokens);

  unsigned formsRun = 0;
  /// While this is set, a form would run at the wrong moment, and is refused with this advice.
  const char *refusal = nullptr;

private:
  class Form final : public NativeMacro {
  public:
    Form(Words &words, const BuiltInWord &word) : words(words), word(word) {}
    void call(Line &text, LineBuffer &result) override;

  private:
    Words &words;
    const BuiltInWord &word;
  };

  void checkAlone(const BuiltInWord &form, Line rest);

  Families &families;
  ObjectCore &model;
  llvm::DenseMap<const Identifier *, const BuiltInWord *> statements;
  llvm::DenseMap<const Symbol *, const BuiltInWord *> formsBySymbol;
  std::deque<Form> forms;
};

} // namespace omasm
