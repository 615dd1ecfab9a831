// VMETHOD and the other words that declare a method of the open class.
#pragma once

#include "Objects/OpenClass.h"
#include "Objects/ProcedureIndex.h"

namespace omasm {

class MethodDeclarations {
public:
  MethodDeclarations(Context &context, Declarer &declarer, Helpers &helpers, Classes &classes,
                     ProcedureIndex &procedureIndex, OpenClass &open)
      : context(context), declarer(declarer), helpers(helpers), classes(classes),
        procedureIndex(procedureIndex), open(open) {}

  void declareMethod(Method::Kind kind, ArrayRef<WordArgument> arguments);
  void declareNonVirtual(ArrayRef<WordArgument> arguments);
  void declareConstructor(ArrayRef<WordArgument> arguments);
  void declareDestructor();
  void override(ArrayRef<WordArgument> arguments);

  /// Comes before any member: the destructor's slot is the first of a class.
  void ensureDestructor();
  /// Makes the field that is about to be defined the destructor's slot.
  void adoptAsDestructor(Identifier *field);

private:
  Identifier *nameOf(const Twine &spelling) const { return generatedName(context, spelling); }
  Method &addMethod(MethodName name, Method::Kind kind, ArrayRef<WordArgument> parameters);
  void addNonVirtual(MethodName name, ArrayRef<WordArgument> parameters);
  StringRef keepText(ArrayRef<WordArgument> parameters) const;
  void addSignature(Declarer::Statement &prototype, ArrayRef<WordArgument> parameters) const;
  void defineType(Method &method, ArrayRef<WordArgument> parameters);
  void addSlot(Method &method, const WordArgument *name);
  bool isClassicOpening(MethodName name) const;

  Context &context;
  Declarer &declarer;
  Helpers &helpers;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  OpenClass &open;
  /// Made first, since a name keeps the letter case in which it was met, and DESTRUCTOR is a word.
  Identifier *destructorName = nameOf("destructor");
};

} // namespace omasm
