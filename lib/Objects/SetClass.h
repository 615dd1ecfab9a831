// SET_CLASS, by which a classic constructor fills its own object.
#pragma once

#include "Objects/ClassVerifier.h"
#include "Objects/ObjectFiller.h"

namespace omasm {

class SetClass {
public:
  SetClass(Context &context, const Abi &abi, Declarer &declarer, Generator &out, Helpers &helpers,
           CallBuilder &calls, ArgumentReader &reader, Classes &classes,
           ProcedureIndex &procedureIndex, MethodResolver &resolver, ClassVerifier &verifier,
           ObjectFiller &filler)
      : context(context), abi(abi), declarer(declarer), out(out), helpers(helpers), calls(calls),
        reader(reader), classes(classes), procedureIndex(procedureIndex), resolver(resolver),
        verifier(verifier), filler(filler) {}

  void run(ArrayRef<WordArgument> arguments);

private:
  const Class *readBase(const Class &type, const WordArgument &heading) const;
  void write(const Class &type, const Class *base, const ArgumentTypes &types);

  Context &context;
  const Abi &abi;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  CallBuilder &calls;
  ArgumentReader &reader;
  Classes &classes;
  ProcedureIndex &procedureIndex;
  MethodResolver &resolver;
  ClassVerifier &verifier;
  ObjectFiller &filler;
};

} // namespace omasm
