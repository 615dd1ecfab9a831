// The pointers that a new object holds: to its destructor, its CMETHODs and its tables.
#pragma once

#include "Objects/VTables.h"

#include <map>

namespace omasm {

/// An object that needs more alignment than an allocator gives lies within its memory, whose
/// address is in the word before it. DESTROY does not know the class, so the destructor of such a
/// class begins with these four bytes, which jump over themselves.
inline constexpr int32_t alignedMark = 0x6D6F'02EB;

class ObjectPointers {
public:
  using Pointers = std::map<int32_t, Implementation>; // by offset
  using Labels = SmallVector<std::pair<int32_t, const Identifier *>, 4>;

  ObjectPointers(Context &context, Declarer &declarer, Generator &out, Helpers &helpers,
                 CallBuilder &calls, MethodResolver &resolver, Dispatch &dispatch, VTables &vtables)
      : context(context), declarer(declarer), out(out), helpers(helpers), calls(calls),
        resolver(resolver), dispatch(dispatch), vtables(vtables) {}

  /// Those that do not simply come along with the rest of a template. `filled` is the ancestor
  /// whose part the object already has, if any.
  Pointers toStore(const Class &type, const Class *filled);
  /// All of them, as labels that data can hold.
  const Labels &forData(const Class &type);

private:
  Identifier *emptyDestructor(const Method &destructor);
  void jumpTo(const Class &type, const Implementation &code, bool isDestructor);

  Context &context;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  CallBuilder &calls;
  MethodResolver &resolver;
  Dispatch &dispatch;
  VTables &vtables;
  std::map<const Class *, Labels> labels;
};

} // namespace omasm
