// Evaluates the arguments of words, and checks them against parameters.
#pragma once

#include "Lower/LiteralPool.h"
#include "Macro/Expander.h"
#include "Objects/Classes.h"
#include "Objects/Helpers.h"

#include <functional>

namespace omasm {

/// The object of a call and its method: `object.method` or `object, class, method`.
struct Receiver {
  CallArgument object;
  const Class &type;
  MethodName name;
  ArrayRef<WordArgument> rest; // the arguments that follow
};

class ArgumentReader {
public:
  using SignatureFinder = std::function<const Signature *()>;

  ArgumentReader(Context &context, Evaluator &evaluator, Expander &expander, LiteralPool &literals,
                 Generator &out, Helpers &helpers, Classes &classes)
      : context(context), evaluator(evaluator), expander(expander), literals(literals), out(out),
        helpers(helpers), classes(classes) {}

  /// It is passed in its own size, or else as a word. A string that fits a word is a number, unless
  /// `parameter` is a pointer.
  CallArgument read(const WordArgument &argument, const Type *parameter = nullptr);
  /// For the parameters from `first` on. `signature` is null if it is not known.
  CallArguments read(ArrayRef<WordArgument> arguments, const Signature *signature, size_t first);
  /// For a method that may yet be declared. `find` is asked now, and again at END.
  CallArguments readForLater(ArrayRef<WordArgument> arguments, const SignatureFinder &find);
  /// Fails if it does not fit a word.
  CallArgument readWord(const WordArgument &argument);
  /// The same for a pointer to an object, or the object itself.
  CallArgument readObject(const WordArgument &argument);
  Receiver readReceiver(ArrayRef<WordArgument> arguments);
  /// The class that an object's type names or points to. Fails if there is none.
  const Class &classOf(const CallArgument &object) const;
  /// The same, or null. What is assumed of a register may be stale, so only that of self counts.
  const Class *declaredClassOf(const CallArgument &object) const;
  /// Fails if the object is declared to be of a class that is no base of `type`, nor derived from
  /// it.
  void checkClass(const CallArgument &object, const Class &type) const;
  /// The first parameter of the method that is being assembled. It lasts until the next call.
  CallArgument self();

  /// Has an argument passed as `type`. Fails unless the two take as many words or, in 64-bit
  /// code, unless it fills that.
  void convert(CallArgument &argument, ArgumentType type) const;
  /// The same for each parameter before any VARARG.
  void convert(MutableArrayRef<CallArgument> arguments, const Signature &signature) const;
  ArgumentType word() const { return {context.wordSize()}; }

  /// The types of the object and then of the arguments.
  ArgumentTypes withObject(ArrayRef<CallArgument> arguments) const;
  /// The bytes after the object.
  uint32_t argumentBytes(ArrayRef<ArgumentType> types) const;
  /// Tells the helpers of one name apart, by where their arguments go.
  std::string suffixFor(ArrayRef<ArgumentType> types) const;

  /// Fails unless a method takes the object and `count` more arguments.
  static void checkCount(const Twine &method, const Signature &signature, size_t count);
  /// Fails if a method's first parameter is too narrow for the object.
  void checkObjectParameter(const Twine &method, const Signature &signature) const;
  /// Fails unless a method takes these. The object is the first.
  void check(const Twine &method, const Signature &signature, ArrayRef<ArgumentType> types) const;
  /// Fails if the method does not take the object.
  static ArgumentTypes typesOf(const Twine &method, const Signature &signature);

  /// Holds self in the method that is being assembled, if there is one.
  Register selfRegister;

private:
  std::optional<CallArgument> readLiteral(const WordArgument &argument, const Type *parameter);
  CallArgument readExpression(const WordArgument &argument);
  CallArgument readValue(const WordArgument &argument, const Type *parameter);
  void fitRegisters(CallArgument &argument, const Type *parameter) const;
  const Class *findClassOf(const CallArgument &object) const;
  Receiver readLongReceiver(ArrayRef<WordArgument> arguments);

  Context &context;
  Evaluator &evaluator;
  Expander &expander;
  LiteralPool &literals;
  Generator &out;
  Helpers &helpers;
  Classes &classes;
  LineBuffer selfText;
  TokenList selfTokens;
};

} // namespace omasm
