// One argument of a word, with its macros expanded.
#pragma once

#include "Lower/CallArgument.h"

#include <optional>

namespace omasm {

struct BuiltInDirective;

struct WordArgument {
  TokenSpan tokens;
  StringRef spelling; // as it was written
  /// The copy of its value on the stack, if a later `$` form would have overwritten that.
  std::optional<CallArgument> spill;
  bool wasRegister = false; // the spilled value came from a register, and not from memory
  /// The form whose result it is. That is as wide as its parameter.
  const BuiltInDirective *form = nullptr;

  StringRef text() const { return textOf(tokens); }
  /// The name that is all of it, or null.
  Identifier *name() const {
    return tokens.size() == 1 && !spill ? tokens.front().identifier() : nullptr;
  }
};

inline RegisterSet registersIn(TokenSpan tokens) {
  RegisterSet set;
  for (const Token &token : tokens)
    set |= token.reg();
  return set;
}

} // namespace omasm
