// Tokens that will be read later, as if where they were written.
#pragma once

#include "Expr/Evaluator.h"

namespace omasm {

struct CapturedTokens {
  Token *tokens = nullptr;
  Origin origin;
  const Environment *environment = nullptr;
};

/// Keeps the rest of the current statement, giving each name the meaning that it has now.
CapturedTokens captureTokens(Evaluator &evaluator, Cursor tokens);

} // namespace omasm
