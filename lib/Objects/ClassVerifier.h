// The checks that wait for END: of a module's classes against its procedures, and of the objects
// that it creates. It also states what the module has, for the linker to check against the others.
#pragma once

#include "Objects/ArgumentReader.h"
#include "Objects/MethodResolver.h"

namespace omasm {

class ClassVerifier {
public:
  ClassVerifier(Context &context, Declarer &declarer, ArgumentReader &reader, Classes &classes,
                ProcedureIndex &procedureIndex, LinkAssertions &assertions,
                MethodResolver &resolver)
      : context(context), declarer(declarer), reader(reader), classes(classes),
        procedureIndex(procedureIndex), assertions(assertions), resolver(resolver) {}

  void run();
  /// Reports a procedure that does not take the parameters that a method declares.
  void checkSignature(const Identifier *procedure, const Method &method, Location fallback);
  /// Fails unless each method of a new object would have code.
  void checkConcrete(const Class &type);
  void checkConstructorArguments(const Class &type, ArrayRef<ArgumentType> types);
  /// The LOCAL or the variable in .DATA? that an argument begins with, if nothing has used it yet.
  static Symbol *untouchedVariable(const WordArgument &argument);
  /// Gives a check that something other than calls of its methods has used such a variable.
  static Helpers::Job expectInitialization(Symbol &variable);
  /// Reports procedures that nothing can reach, and methods that lack theirs. It runs last of all.
  void checkUse();
  /// Makes public what other modules need to know.
  void publish();

private:
  void verifyClass(const Class &type);
  void stateProcedure(const Class &type, StringRef suffix);
  void checkReachable(const Identifier *procedure, const Class &type, StringRef suffix) const;
  bool lacksCode(const Class &type, const Method &method);

  Context &context;
  Declarer &declarer;
  ArgumentReader &reader;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  LinkAssertions &assertions;
  MethodResolver &resolver;
  llvm::DenseSet<const Identifier *> rejected;
};

} // namespace omasm
