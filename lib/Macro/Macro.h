// Macros: those that a program defines, and those written in C++.
#pragma once

#include "Lex/Characters.h"
#include "Macro/Body.h"
#include "Model/Symbol.h"

namespace omasm {

struct MacroParameter {
  StringRef name;
  StringRef fallback; // the text of a blank argument
  bool isRequired = false;
  bool isVariadic = false;
};

class NativeMacro {
public:
  virtual ~NativeMacro() = default;

  /// Takes the arguments from the front of `text`: for a function, from just after the opening
  /// parenthesis through the closing one. A function appends its value to `result`.
  virtual void call(Line &text, LineBuffer &result) = 0;
};

struct Macro : SymbolOf<Symbol::Kind::Macro> {
  using SymbolOf::SymbolOf;

  bool isFunction = false;
  bool isContextual = false; // a built-in function whose name a program may take for its own
  ArrayRef<MacroParameter> parameters;
  Body *body = nullptr; // null after PURGE
  NativeMacro *native = nullptr;
};

/// The macro function that `symbol` is, if the text after its name calls it.
inline const Macro *calledFunction(const Symbol *symbol, StringRef after) {
  const auto *macro = dyn_cast_or_null<Macro>(symbol);
  return macro && macro->isFunction && skipBlanks(after).starts_with("(") ? macro : nullptr;
}

} // namespace omasm
