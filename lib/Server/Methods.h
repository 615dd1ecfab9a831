// Which method a word means, and which procedures stand behind it.
#pragma once

#include "Objects/Classes.h"
#include "Server/Statement.h"

namespace omasm::server {

/// A method of any kind, as the class that declares it has it.
struct Callable {
  const Class *owner = nullptr;
  const Identifier *identifier = nullptr;
  StringRef name;
  Location location;
  const Method *method = nullptr;        // unless it is not virtual
  const Identifier *procedure = nullptr; // if it is not

  const Signature *signature() const {
    return method ? &method->signature() : signatureOfProcedure(procedure);
  }
};

/// All that an object of the class answers to, those of the nearest class first.
SmallVector<Callable> methodsOf(const Class &type);
/// The class whose method a token would name, if it stands where a method's name does.
const Class *receiverAt(const Statement &statement, size_t index);
std::optional<Callable> methodAt(const Statement &statement, size_t index);
/// The method's own procedure and those that override it.
SmallVector<const Label *> implementationsOf(Analysis &analysis, const Callable &callable);

} // namespace omasm::server
