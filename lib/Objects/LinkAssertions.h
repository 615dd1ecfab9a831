// What a module takes for granted about its classes, which other modules must agree with.
//
// A module that finds no constructor, say, relies on there being none. It publishes that belief as
// an absolute symbol of value 0, and a module that has one publishes 1. Linkers accept an absolute
// symbol twice only if the values agree, so modules that disagree fail to link.
#pragma once

#include "Objects/Class.h"
#include "Objects/Declarer.h"

namespace omasm {

class LinkAssertions {
public:
  LinkAssertions(Context &context, Declarer &declarer) : context(context), declarer(declarer) {}

  /// Once it has been stated to hold, it does.
  void state(const Class &type, StringRef relation, StringRef name, bool holds);
  void stateLayout(const Class &type);
  void publish();

private:
  Context &context;
  Declarer &declarer;
  llvm::MapVector<const Identifier *, uint32_t> values;
};

} // namespace omasm
