// Objects.inc and the other built-in includes. Nothing here exists until one of them is included.
//
// The layer has three parts. The class model (Class, Classes, ProcedureIndex, MethodResolver) knows
// what the program has declared. A handler for each family of words (see DirectiveTable) asks it,
// and says what to emit. The generator (Generator, Declarer, Helpers) emits that, with the call
// builder of Lower for everything that depends on a calling convention.
#pragma once

#include "Lower/ControlFlow.h"
#include "Lower/LiteralPool.h"
#include "Lower/Procedures.h"
#include "Macro/Preprocessor.h"
#include "Objects/StatementHost.h"

#include <memory>

namespace omasm {

class BuiltInIncludes {
public:
  /// Kept until an include makes the layer, whose classes each take their share.
  struct Dependencies {
    Context &context;
    Preprocessor &preprocessor;
    Evaluator &evaluator;
    TypeParser &typeParser;
    Emitter &emitter;
    DeferredStatements &deferred;
    LiteralPool &literals;
    Instructions &instructions;
    Procedures &procedures;
    ControlFlow &controlFlow;
    StatementHost &host;
  };

  explicit BuiltInIncludes(const Dependencies &dependencies);
  ~BuiltInIncludes();

  /// Carries out the INCLUDE of a path whose file name is that of a built-in include. Else gives
  /// false.
  bool include(StringRef path);

private:
  class Active;

  Dependencies dependencies;
  std::unique_ptr<Active> active;
};

} // namespace omasm
