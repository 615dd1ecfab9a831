// SUPER, whose meaning waits for END.
#pragma once

#include "Objects/AccessControl.h"
#include "Objects/ObjectFiller.h"

namespace omasm {

class Super {
public:
  Super(Context &context, const Abi &abi, Generator &out, Helpers &helpers, CallBuilder &calls,
        ArgumentReader &reader, Classes &classes, ProcedureIndex &procedureIndex,
        AccessControl &access, MethodResolver &resolver, Dispatch &dispatch, ObjectFiller &filler)
      : context(context), abi(abi), out(out), helpers(helpers), calls(calls), reader(reader),
        classes(classes), procedureIndex(procedureIndex), access(access), resolver(resolver),
        dispatch(dispatch), filler(filler) {}

  void call(bool isForm, ArrayRef<WordArgument> arguments);

private:
  struct Site {
    bool isForm;
    const Identifier *procedure;
    const Class *latestSet;
    const Class *ancestor; // if it names one
    MethodName name;
    ArgumentTypes types;
  };

  bool namesAncestor(MethodName name, ArrayRef<WordArgument> rest) const;
  const Class *classOf(const Site &site) const;
  const Class &callerOf(const Site &site) const;
  void write(const Site &site);

  Context &context;
  const Abi &abi;
  Generator &out;
  Helpers &helpers;
  CallBuilder &calls;
  ArgumentReader &reader;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  AccessControl &access;
  MethodResolver &resolver;
  Dispatch &dispatch;
  ObjectFiller &filler;
};

} // namespace omasm
