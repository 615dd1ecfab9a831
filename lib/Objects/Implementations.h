// Finds the code behind a method, once the whole module has been read.
#pragma once

#include "Objects/Facts.h"
#include "Objects/Owners.h"

namespace omasm {

/// Something to call.
struct Code {
  std::string operand; // of CALL; empty if there is no code
  const Signature *signature = nullptr;
  const Class *owner = nullptr; // the class that provides it
  bool isIndirect = false;      // the operand holds the address

  explicit operator bool() const { return !operand.empty(); }
};

class Implementations {
public:
  Implementations(Context &context, Writer &out, Owners &owners, Facts &facts)
      : context(context), out(out), owners(owners), facts(facts) {}

  /// The PROC or PROTO CLASS_name or ABBREVIATION_name of this very class.
  Code ownProcedure(const Class &type, MethodName name) const;
  /// The nearest such procedure, in the class or a base.
  Code nearestProcedure(const Class &type, MethodName name);
  Code constructor(const Class &type) { return nearestProcedure(type, constructorName()); }
  Code ownConstructor(const Class &type) const { return ownProcedure(type, constructorName()); }
  bool definesConstructor(const Class &type) const;
  /// Whether the class has a constructor in another module.
  bool hasForeignConstructor(const Class &type) const;

  /// What a class itself puts in a slot or table entry, before any constructor runs.
  Code own(const Class &type, const Method &method);
  /// What a new object has there.
  Code initial(const Class &type, const Method &method);
  /// What SUPER calls in a class whose base is `parent`.
  Code inherited(const Class &parent, const Method &method);
  /// The procedure that serves an interface's method.
  Code implementing(const Class &type, const Method &method);

private:
  MethodName constructorName() const { return {out.name("Init"), "Init"}; }
  Code required(const Class &type, const Method &method);
  Code fromTemplate(const Class &type, const Method &method);
  Code overriddenByConstructor(const Class &type, const Method &method);

  Context &context;
  Writer &out;
  Owners &owners;
  Facts &facts;
};

} // namespace omasm
