// Evaluates the arguments of words, and checks them against parameters.
#pragma once

#include "Macro/Expander.h"
#include "Objects/Classes.h"

namespace omasm {

class ArgumentReader {
public:
  ArgumentReader(Context &context, Evaluator &evaluator, Expander &expander, Classes &classes)
      : context(context), evaluator(evaluator), expander(expander), classes(classes) {}

  /// It is passed in its own size, or else as a word.
  CallArgument read(const WordArgument &argument);
  CallArguments read(ArrayRef<WordArgument> arguments);
  /// Fails if it does not fit a word.
  CallArgument readWord(const WordArgument &argument);
  /// The same for a pointer to an object, or the object itself.
  CallArgument readObject(const WordArgument &argument);
  /// The first parameter of the method that is being assembled. It lasts until the next call.
  CallArgument self();

  /// Has an argument passed as `type`. Fails unless the two take as many words.
  void convert(CallArgument &argument, ArgumentType type) const;
  /// The same for each parameter before any VARARG.
  void convert(MutableArrayRef<CallArgument> arguments, const Signature &signature) const;
  ArgumentType word() const { return {context.wordSize()}; }

  /// The types of the object and then of the arguments.
  ArgumentTypes withObject(ArrayRef<CallArgument> arguments) const;
  /// The bytes after the object, which tell the helpers of one name apart.
  uint32_t argumentBytes(ArrayRef<ArgumentType> types) const;

  /// Fails unless a method takes the object and `count` more arguments.
  static void checkCount(const Twine &method, const Signature &signature, size_t count);
  /// Fails unless a method takes these. The object is the first.
  void check(const Twine &method, const Signature &signature, ArrayRef<ArgumentType> types) const;
  /// Fails if the method does not take the object.
  static ArgumentTypes typesOf(const Twine &method, const Signature &signature);

private:
  Context &context;
  Evaluator &evaluator;
  Expander &expander;
  Classes &classes;
  LineBuffer selfText;
  TokenList selfTokens;
};

} // namespace omasm
