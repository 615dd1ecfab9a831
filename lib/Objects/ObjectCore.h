// The parts of the object model that every family of words builds on.
#pragma once

#include "Objects/Survey.h"
#include "Objects/Templates.h"

namespace omasm {

struct ObjectCore {
  explicit ObjectCore(Core &core) : core(core), context(core.context) {}

  Core &core;
  Context &context;
  Writer out{core};
  Stack stack{core, out};
  Classes classes{context};
  Owners owners{core, out, classes};
  Facts facts{out};
  Implementations implementations{context, out, owners, facts};
  Survey survey{context, out, classes, owners, facts, implementations};
  Adapters adapters{out};
  Tables tables{out, implementations, adapters};
  Templates templates{out, implementations, adapters, tables};
  Class *latestClass = nullptr;
  const Class *latestSet = nullptr; // by SET_CLASS

  /// Reads an operand that gives an object: a pointer, or the object itself.
  Operand readObject(const Argument &argument);
  void checkConstructorArguments(const Class &type, const ArgumentSizes &sizes);
};

/// What every family of words starts from.
class WordFamily {
public:
  explicit WordFamily(ObjectCore &model)
      : model(model), context(model.context), out(model.out), stack(model.stack),
        classes(model.classes), implementations(model.implementations) {}

protected:
  ObjectCore &model;
  Context &context;
  Writer &out;
  Stack &stack;
  Classes &classes;
  Implementations &implementations;
};

} // namespace omasm
