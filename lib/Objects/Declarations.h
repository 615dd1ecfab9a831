// CLASS and the other words that declare a class or an interface.
#pragma once

#include "Objects/AccessControl.h"

namespace omasm {

class Declarations {
public:
  Declarations(Context &context, Evaluator &evaluator, TypeParser &typeParser, Declarer &declarer,
               Helpers &helpers, Classes &classes, ProcedureIndex &procedureIndex,
               AccessControl &access)
      : context(context), evaluator(evaluator), typeParser(typeParser), declarer(declarer),
        helpers(helpers), classes(classes), procedureIndex(procedureIndex), access(access) {}

  void openClass(ArrayRef<WordArgument> arguments);
  void openForeignInterface(ArrayRef<WordArgument> arguments);
  void announceInterface(ArrayRef<WordArgument> arguments);
  void declareMethod(Method::Kind kind, ArrayRef<WordArgument> arguments);
  void declareNonVirtual(ArrayRef<WordArgument> arguments);
  void declareConstructor(ArrayRef<WordArgument> arguments);
  void declareDestructor();
  void override(ArrayRef<WordArgument> arguments);
  void setAccess(Access next);

  bool isOpen() const { return open; }
  /// Sees a statement in which nothing is left to expand. Gives true if it has assembled it.
  bool intercept(Line line, ArrayRef<Token> tokens);

private:
  const Token &openStructure(const WordArgument &heading);
  void addPointer(const Twine &name);
  Identifier *nameOf(const Twine &spelling) const { return generatedName(context, spelling); }
  Class &begin(const Token &name, Class::Kind kind);
  void parseHeading(Class &type, ArrayRef<WordArgument> arguments);
  void inherit(Class &type, const Class &base);
  void implement(Class &type, const Class &interface);
  Class &openClassOrFail(StringRef word) const;
  Method &addMethod(MethodName name, Method::Kind kind, ArrayRef<WordArgument> parameters);
  void addNonVirtual(MethodName name, ArrayRef<WordArgument> parameters);
  StringRef keepText(ArrayRef<WordArgument> parameters) const;
  void addSignature(Declarer::Statement &prototype, ArrayRef<WordArgument> parameters) const;
  void defineType(Method &method, ArrayRef<WordArgument> parameters);
  void checkNewField(const Identifier *name) const;
  void noteLayout(ArrayRef<Token> tokens);
  void addSlot(Method &method, const WordArgument *name);
  void ensureDestructor();
  bool isClassicOpening(MethodName name) const;
  bool interceptMember(Line line, ArrayRef<Token> tokens);
  void restrictFields();
  void close(Line line, ArrayRef<Token> tokens);

  Context &context;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Declarer &declarer;
  Helpers &helpers;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  AccessControl &access;
  /// Made first, since a name keeps the letter case in which it was met, and DESTRUCTOR is a word.
  Identifier *destructorName = nameOf("destructor");
  Class *open = nullptr;
  std::pair<Identifier *, StringRef> announced; // by SET_INTERFACE: the name and abbreviation
  // Of the open class:
  Access currentAccess = Access::Public;
  SmallVector<bool, 4> innerStructures; // those that are open: whether each has a name
  size_t settledFields = 0;
  bool hasNoMembers = false;
  bool isThisCall = false;
};

} // namespace omasm
