// The tables that objects share: those of VMETHODs, and those of the interfaces that a class
// implements.
//
// Each module has its own copy of a table, so an address cannot tell a class. A COMM symbol does.
// Before a table stand the class's depth and, going backwards, the symbols of its ancestors from
// the oldest on, which makes a type test two comparisons.
#pragma once

#include "Objects/ArgumentReader.h"
#include "Objects/Dispatch.h"

namespace omasm {

class VTables {
public:
  VTables(Context &context, const Abi &abi, Declarer &declarer, Generator &out, Helpers &helpers,
          CallBuilder &calls, ArgumentReader &reader, MethodResolver &resolver, Dispatch &dispatch)
      : context(context), abi(abi), declarer(declarer), out(out), helpers(helpers), calls(calls),
        reader(reader), resolver(resolver), dispatch(dispatch) {}

  /// Each of these gives the label of something that it has written before END.
  Identifier *sharedTable(const Class &type);
  Identifier *interfaceTable(const Class &type, Class::Implemented implemented);
  /// A routine that gives 1 if its argument points to an object of the class, and else 0.
  Identifier *typeTest(const Class &type);

private:
  SmallVector<const Method *, 16> entriesOf(const Class &type) const;
  Operand identity(const Class &type);
  void writeAdjustorThunk(const Class &type, int32_t offset, const Method &method);
  Operand bound(Helpers::Area side);
  void writeTypeTest(const Class &type);

  Context &context;
  const Abi &abi;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  CallBuilder &calls;
  ArgumentReader &reader;
  MethodResolver &resolver;
  Dispatch &dispatch;
  llvm::DenseSet<const Identifier *> identities;
};

} // namespace omasm
