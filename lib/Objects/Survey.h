// Goes over a module's classes at END: checks them against its procedures, and records what it has.
#pragma once

#include "Objects/Implementations.h"

namespace omasm {

class Survey {
public:
  Survey(Context &context, Writer &out, Classes &classes, Owners &owners, Facts &facts,
         Implementations &implementations)
      : context(context), out(out), classes(classes), owners(owners), facts(facts),
        implementations(implementations) {}

  void run();
  /// Reports a procedure that does not take the parameters that a method declares.
  void checkSignature(const Identifier *procedure, const Method &method, Location fallback);
  /// Makes public what other modules need to know.
  void publish();

private:
  void surveyClass(const Class &type);
  void surveyProcedure(const Class &type, StringRef suffix);

  Context &context;
  Writer &out;
  Classes &classes;
  Owners &owners;
  Facts &facts;
  Implementations &implementations;
  llvm::DenseSet<const Identifier *> rejected;
};

} // namespace omasm
