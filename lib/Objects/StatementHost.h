// What the object words need from the directives above them.
#pragma once

#include "Lex/Token.h"

namespace omasm {

class StatementHost {
public:
  /// Assembles a statement in which nothing is left to expand.
  virtual void statement(Cursor tokens) = 0;
  /// Carries out EQU if the operand is a number or an address.
  virtual bool equate(const Token &name, Cursor operand) = 0;
  /// To be called before each instruction and code label.
  virtual void beforeCode() = 0;

protected:
  ~StatementHost() = default;
};

} // namespace omasm
