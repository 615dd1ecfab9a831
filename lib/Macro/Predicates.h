// The tests that IF, ELSEIF and .ERR have in common.
#pragma once

#include "Macro/Expander.h"

namespace omasm {

/// In the order of the keywords in each of their lists.
enum class Predicate : uint8_t {
  Nonzero,
  Zero,
  Defined,
  Undefined,
  Blank,
  NotBlank,
  Identical,
  IdenticalIgnoringCase,
  Different,
  DifferentIgnoringCase,
  FirstPass,
  SecondPass,
};

/// IF and .ERRNZ look at 32 bits only.
constexpr bool isTrue(int64_t number) { return static_cast<uint32_t>(number) != 0; }

class Predicates {
public:
  Predicates(Context &context, MacroHost &host, Expander &expander)
      : context(context), host(host), expander(expander) {}

  /// Takes the test's operands from the front of `operand`.
  bool holds(Predicate predicate, Line &operand);

private:
  bool isDefined(Line operand);

  Context &context;
  MacroHost &host;
  Expander &expander;
};

} // namespace omasm
