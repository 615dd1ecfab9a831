// The words that begin and end the life of an object.
#pragma once

#include "Objects/Allocators.h"
#include "Objects/ClassVerifier.h"
#include "Objects/ObjectFiller.h"

namespace omasm {

class Lifetime {
public:
  Lifetime(const Abi &abi, Generator &out, Helpers &helpers, CallBuilder &calls,
           ArgumentReader &reader, Classes &classes, MethodResolver &resolver,
           ClassVerifier &verifier, ObjectFiller &filler, Allocators &allocators)
      : abi(abi), out(out), helpers(helpers), calls(calls), reader(reader), classes(classes),
        resolver(resolver), verifier(verifier), filler(filler), allocators(allocators) {}

  void create(ArrayRef<WordArgument> arguments);
  void createInPlace(ArrayRef<WordArgument> arguments);
  void destroy(ArrayRef<WordArgument> arguments);
  void destroyInPlace(ArrayRef<WordArgument> arguments);

private:
  CallArgument readPlace(const WordArgument &argument, const Class *type);
  CallArguments readConstructorArguments(const Class &type, ArrayRef<WordArgument> arguments);
  bool canFail(const Class &type);
  void writeInitializer(const Class &type, const ArgumentTypes &types);
  Identifier *initializer(const Class &type, const ArgumentTypes &types);
  void writeCreator(const Class &type, const ArgumentTypes &types, const Allocator &from);
  Identifier *finisher();
  void writeDestroyer(const Allocator &from, const Identifier *finish);

  const Abi &abi;
  Generator &out;
  Helpers &helpers;
  CallBuilder &calls;
  ArgumentReader &reader;
  Classes &classes;
  MethodResolver &resolver;
  ClassVerifier &verifier;
  ObjectFiller &filler;
  Allocators &allocators;
};

} // namespace omasm
