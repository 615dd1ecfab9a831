// `Class.method PROC`, whose parameters come from the class, and `self` within it.
//
//   Dog.speak PROC USES ebx      Dog_speak PROC USES esi ebx, lpTHIS:DWORD, volume:DWORD
//       LOCAL count:DWORD            LOCAL count:DWORD
//                                    mov esi, lpTHIS
//       inc [self].Barks             inc [esi].Barks
#pragma once

#include "Lower/Stack.h"
#include "Objects/ArgumentReader.h"
#include "Objects/FormScanner.h"
#include "Objects/PortableNames.h"
#include "Objects/ProcedureIndex.h"

namespace omasm {

class MethodBodies {
public:
  MethodBodies(Context &context, const Abi &abi, Procedures &procedures, Declarer &declarer,
               Stack &stack, ArgumentReader &reader, Classes &classes,
               ProcedureIndex &procedureIndex, FormScanner &scanner, PortableNames &names)
      : context(context), abi(abi), procedures(procedures), declarer(declarer), stack(stack),
        reader(reader), classes(classes), procedureIndex(procedureIndex), scanner(scanner),
        names(names) {}

  /// Assembles `Class.method PROC` or `Class.method ENDP`. Gives false for any other statement.
  bool intercept(ArrayRef<Token> tokens);
  /// Sees each statement before it is expanded, and again after.
  void see(ArrayRef<Token> tokens) {
    if (open)
      seeInBody(tokens);
  }
  /// Loads `self`, unless that has been done. It waits so that LOCAL can come first.
  void beforeCode();
  void beforeLabel(bool isGlobal);

private:
  /// What a class says of the procedure.
  struct Declaration {
    StringRef name; // that follows CLASS_
    const Signature *signature = nullptr;
    StringRef parameters;
  };
  /// What follows PROC.
  struct Heading {
    TokenSpan attributes, saved, parameters;
  };
  struct Body {
    const Class *type;
    const Identifier *procedure;
    std::string heading; // Class.method
    Register holder;     // of self; none if USES has taken them all
    const TextMacro *self = nullptr;
    bool isLoaded = false;
    bool returns = false;
    bool usesSelf = false;
    bool namesHolder = false; // by its own name
    llvm::SmallDenseSet<std::pair<uint32_t, uint32_t>>
        expandedLines{}; // which are yet to come again
  };

  Declaration declarationOf(const Class &type, MethodName name) const;
  static Heading parseHeading(Cursor tokens);
  Register chooseHolder(RegisterSet taken) const;
  void addParameters(Declarer::Statement &statement, StringRef declared);
  void begin(ArrayRef<Token> tokens);
  void end(ArrayRef<Token> tokens);
  void close();
  void checkHolder(TokenSpan tokens);
  void seeInBody(ArrayRef<Token> tokens);

  Context &context;
  const Abi &abi;
  Procedures &procedures;
  Declarer &declarer;
  Stack &stack;
  ArgumentReader &reader;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  FormScanner &scanner;
  PortableNames &names;
  std::optional<Body> open;
};

} // namespace omasm
