// The tables that objects share: those of VMETHODs, and those of the interfaces that a class
// implements.
//
// Each module has its own copy of a table, so an address cannot tell a class. A COMM symbol does.
// Before a table stand the class's depth and, going backwards, the symbols of its ancestors from
// the oldest on, which makes a type test two comparisons.
#pragma once

#include "Objects/Adapters.h"

namespace omasm {

class Tables {
public:
  Tables(Writer &out, Implementations &implementations, Adapters &adapters)
      : out(out), implementations(implementations), adapters(adapters) {}

  /// Each of these gives the label of something that it has written before END.
  StringRef sharedTable(const Class &type);
  StringRef interfaceTable(const Class &type, Class::Implemented implemented);
  /// A routine that makes EAX 1 if it points to an object of the class, and else 0.
  StringRef typeTest(const Class &type);

private:
  const Identifier *identity(const Class &type);
  StringRef entryAdapter(const Class &type, Class::Implemented implemented, const Method &method);

  Writer &out;
  Implementations &implementations;
  Adapters &adapters;
};

} // namespace omasm
