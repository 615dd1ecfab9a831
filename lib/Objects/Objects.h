// Objects.inc and the other built-in includes. Nothing here exists until one of them is included.
//
// The layer has three parts. The class model (Class, Classes, ProcedureIndex, MethodResolver) knows
// what the program has declared. A handler for each family of words (see DirectiveTable) asks it,
// and says what to emit. The generator (Generator, Declarer, Helpers) emits that, with the call
// builder of Lower for everything that depends on a calling convention.
#pragma once

#include "Lower/ControlFlow.h"
#include "Lower/Core.h"
#include "Objects/StatementHost.h"

#include <memory>

namespace omasm {

class BuiltInIncludes {
public:
  BuiltInIncludes(Core &core, StatementHost &host, ControlFlow &controlFlow);
  ~BuiltInIncludes();

  /// Carries out the INCLUDE of a path whose file name is that of a built-in include. Else gives
  /// false.
  bool include(StringRef path);

private:
  class Active;

  Core &core;
  StatementHost &host;
  ControlFlow &controlFlow;
  std::unique_ptr<Active> active;
};

} // namespace omasm
