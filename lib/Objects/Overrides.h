// The OVERRIDE that changes one object at run time, and the words that say which object.
#pragma once

#include "Lower/ControlFlow.h"
#include "Lower/Stack.h"
#include "Objects/AccessControl.h"
#include "Objects/ClassVerifier.h"

namespace omasm {

class Overrides {
public:
  Overrides(Context &context, TypeParser &typeParser, ControlFlow &controlFlow, Declarer &declarer,
            Generator &out, Helpers &helpers, Stack &stack, ArgumentReader &reader,
            Classes &classes, ProcedureIndex &procedureIndex, AccessControl &access,
            ClassVerifier &verifier)
      : context(context), typeParser(typeParser), controlFlow(controlFlow), declarer(declarer),
        out(out), helpers(helpers), stack(stack), reader(reader), classes(classes),
        procedureIndex(procedureIndex), access(access), verifier(verifier) {}

  void setObject(ArrayRef<WordArgument> arguments);
  void releaseObject(ArrayRef<WordArgument> arguments);
  void override(ArrayRef<WordArgument> arguments);

private:
  Register readRegister(const WordArgument &argument) const;
  std::pair<Register, Class *> overriddenObject() const;
  void recordOverride(Class &assumed, const Method &method, const Identifier *procedure);

  Context &context;
  TypeParser &typeParser;
  ControlFlow &controlFlow;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  Stack &stack;
  ArgumentReader &reader;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  AccessControl &access;
  ClassVerifier &verifier;
  SmallVector<Register, 4> objectRegisters; // of SetObject, the latest last
};

} // namespace omasm
