// The parameters and the language of a procedure. Its CallingConvention says what they come to.
#pragma once

#include "Basic/Identifiers.h"
#include "Basic/Options.h"

namespace omasm {

struct Type;

struct Parameter {
  const Type *type; // null for VARARG
  Identifier *name; // null if it has none

  /// The bytes that it takes on the stack.
  uint32_t stackSize(unsigned wordSize) const;
};

struct Signature {
  ArrayRef<Parameter> parameters;
  Language language = Language::None;

  bool isVariadic() const { return !parameters.empty() && !parameters.back().type; }
  /// The parameters before any VARARG.
  size_t fixedCount() const { return parameters.size() - isVariadic(); }
  /// The type for an argument; null for one of VARARG's.
  const Type *typeAt(size_t index) const {
    return index < fixedCount() ? parameters[index].type : nullptr;
  }
  bool takes(size_t arguments) const {
    return isVariadic() ? arguments >= fixedCount() : arguments == fixedCount();
  }
  uint32_t stackSize(unsigned wordSize) const;
};

/// In capitals; empty for none.
StringRef spelling(Language language);

} // namespace omasm
