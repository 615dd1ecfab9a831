// Writes the code that gives an object its first contents, and calls its constructor.
//
// A string instruction takes longer to start than a small object takes to copy, so small parts are
// plain moves, and the addresses of methods are immediates.
#pragma once

#include "Objects/StaticObjects.h"

namespace omasm {

class ObjectFiller {
public:
  ObjectFiller(Context &context, const Abi &abi, Declarer &declarer, Generator &out,
               Helpers &helpers, CallBuilder &calls, MethodResolver &resolver, Dispatch &dispatch,
               ObjectPointers &objectPointers, StaticObjects &staticObjects)
      : context(context), abi(abi), declarer(declarer), out(out), helpers(helpers), calls(calls),
        resolver(resolver), dispatch(dispatch), objectPointers(objectPointers),
        staticObjects(staticObjects) {}

  /// Fills a thunk's whole object. Only its temporary, the result register and the flags change.
  void fill(const Class &type, Thunk &thunk) { fill(type, nullptr, thunk); }
  /// The same for what the class adds to its base, or changes in it.
  void fillOwnPart(const Class &type, Thunk &thunk) {
    fill(type, type.hasWholeTemplate ? nullptr : type.base, thunk);
  }
  /// Calls a constructor with a thunk's arguments, for an object of `type`. A constructor of a base
  /// may put its own methods in the object, so those of `type` are kept aside meanwhile.
  void construct(const Class &type, const Implementation &constructor, Thunk &thunk);

private:
  using Pointers = ObjectPointers::Pointers;

  struct Registers {
    Register object, temporary;
  };

  void fill(const Class &type, const Class *filled, Thunk &thunk);
  Identifier *defaultsOf(const Class &type);
  void copyAround(const Pointers &pointers, const Identifier *source, Class::Run run, Registers in);
  void copy(const Identifier *source, Class::Run run, Registers in);
  void copyLarge(const Identifier *source, Class::Run run, Registers in);
  SmallVector<int32_t, 8> overwritablePointers(const Class &type, const Class &constructed);

  Context &context;
  const Abi &abi;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  CallBuilder &calls;
  MethodResolver &resolver;
  Dispatch &dispatch;
  ObjectPointers &objectPointers;
  StaticObjects &staticObjects;
};

} // namespace omasm
