// Method resolution: finds the code behind a method, once the whole module has been read.
//
// A new object has the code of the nearest class that provides any, going from its own class
// through its bases. A class provides code by the first of these that applies:
//
//   1. Its OVERRIDE of the method: the procedure named there, or else CLASS_method.
//   2. Its template, if that reaches the method's slot.
//   3. Its declaration of the method, unless that is abstract: CLASS_method. Every class counts as
//      declaring the destructor.
//
// CLASS_method may be in another module, so it is declared if it is not here. But it is optional
// for a destructor, and for a slot that a classic constructor or a short template leaves empty.
// Wherever an answer rests on there being no such procedure, the linker is made to check that.
#pragma once

#include "Objects/LinkAssertions.h"
#include "Objects/ProcedureIndex.h"

namespace omasm {

struct Implementation {
  const Identifier *name = nullptr; // of a procedure or a template; null if there is no code
  const Signature *signature = nullptr;
  const Class *owner = nullptr;          // the class that provides it
  std::optional<int32_t> templateOffset; // where the template holds its address

  explicit operator bool() const { return name != nullptr; }
};

class MethodResolver {
public:
  MethodResolver(Context &context, Declarer &declarer, ProcedureIndex &procedureIndex,
                 LinkAssertions &assertions)
      : context(context), declarer(declarer), procedureIndex(procedureIndex),
        assertions(assertions) {}

  /// The PROC or PROTO CLASS_name or ABBREVIATION_name of this very class.
  Implementation ownProcedure(const Class &type, MethodName name) const;
  /// The nearest such procedure, in the class or a base.
  Implementation nearestProcedure(const Class &type, MethodName name);
  /// Its signature as far as the module has been read, or null.
  const Signature *signatureSoFar(const Class &type, MethodName name) const;
  const Signature *constructorSoFar(const Class &type) const {
    return signatureSoFar(type, constructorName());
  }
  Implementation constructor(const Class &type) {
    return nearestProcedure(type, constructorName());
  }
  Implementation ownConstructor(const Class &type) const {
    return ownProcedure(type, constructorName());
  }
  bool definesConstructor(const Class &type) const;
  /// Whether the class has a constructor in another module.
  bool hasForeignConstructor(const Class &type) const;

  /// What a class itself provides, by the three rules.
  Implementation own(const Class &type, const Method &method);
  /// What a new object has, before any constructor runs.
  Implementation initial(const Class &type, const Method &method);
  /// What SUPER calls in a class whose base is `parent`.
  Implementation inherited(const Class &parent, const Method &method);
  /// The procedure that serves an interface's method.
  Implementation implementing(const Class &type, const Method &method);
  /// Reports that this module lacks a method's code, unless another can have it.
  void reportIfMissing(const Class &type, StringRef method, Location promise) const;

private:
  MethodName constructorName() const { return {context.identifiers.intern("Init"), "Init"}; }
  Implementation required(const Class &type, const Method &method);
  Implementation optional(const Class &type, const Method &method);
  Implementation fromTemplate(const Class &type, const Method &method);
  Implementation overriddenByConstructor(const Class &type, const Method &method);

  Context &context;
  Declarer &declarer;
  ProcedureIndex &procedureIndex;
  LinkAssertions &assertions;
  /// Every derived class asks for these again.
  llvm::DenseMap<std::pair<const Class *, const Method *>, Implementation> promised;
};

} // namespace omasm
