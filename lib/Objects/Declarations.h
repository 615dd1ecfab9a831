// Opens a class or an interface, follows its fields, and closes it.
#pragma once

#include "Objects/AccessControl.h"
#include "Objects/ClassHeading.h"
#include "Objects/MethodDeclarations.h"

namespace omasm {

class Declarations {
public:
  Declarations(Context &context, Evaluator &evaluator, TypeParser &typeParser, Declarer &declarer,
               Classes &classes, AccessControl &access, OpenClass &open, ClassHeading &heading,
               MethodDeclarations &methods)
      : context(context), evaluator(evaluator), typeParser(typeParser), declarer(declarer),
        classes(classes), access(access), open(open), heading(heading), methods(methods) {}

  void openClass(ArrayRef<WordArgument> arguments);
  void openForeignInterface(ArrayRef<WordArgument> arguments);
  void announceInterface(ArrayRef<WordArgument> arguments);
  void setAccess(Access next);

  bool isOpen() const { return static_cast<bool>(open); }
  /// Sees a statement in which nothing is left to expand. Gives true if it has assembled it.
  bool intercept(Line line, ArrayRef<Token> tokens);

private:
  const Token &openStructure(const WordArgument &first);
  Identifier *nameOf(const Twine &spelling) const { return generatedName(context, spelling); }
  void noteLayout(ArrayRef<Token> tokens);
  bool interceptMember(Line line, ArrayRef<Token> tokens);
  void close(Line line, ArrayRef<Token> tokens);

  Context &context;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Declarer &declarer;
  Classes &classes;
  AccessControl &access;
  OpenClass &open;
  ClassHeading &heading;
  MethodDeclarations &methods;
  std::pair<Identifier *, StringRef> announced; // by SET_INTERFACE: the name and abbreviation
};

} // namespace omasm
