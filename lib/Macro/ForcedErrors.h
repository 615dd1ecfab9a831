// .ERR and its kin.
#pragma once

#include "Macro/Predicates.h"

namespace omasm {

class ForcedErrors {
public:
  ForcedErrors(Context &context, MacroHost &host, Expander &expander)
      : context(context), host(host), expander(expander) {}

  void check(Keyword directive, Line operand);
  /// Reports what could not be judged before the end of the source.
  void finish();

private:
  /// A .ERRDEF or .ERRNDEF of a name that may yet be defined.
  struct Postponed {
    const Identifier *name;
    bool failsIfDefined;
    Error error;
    Location location;
  };

  void force(const Error &error);

  Context &context;
  MacroHost &host;
  Expander &expander;
  Predicates predicates{context, host, expander};
  std::vector<Postponed> postponed;
};

} // namespace omasm
