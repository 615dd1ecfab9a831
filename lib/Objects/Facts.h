// What a module takes for granted about its classes, which other modules must agree with.
//
// A module that finds no constructor, say, relies on there being none. It publishes that belief as
// an absolute symbol of value 0, and a module that has one publishes 1. Linkers accept an absolute
// symbol twice only if the values agree, so modules that disagree fail to link.
#pragma once

#include "Objects/Class.h"

namespace omasm {

class Facts {
public:
  explicit Facts(Writer &out) : out(out) {}

  /// Once it has been stated to hold, it does.
  void state(const Class &type, StringRef relation, StringRef name, bool holds);
  void stateLayout(const Class &type);
  void publish();

private:
  Writer &out;
  llvm::MapVector<const Identifier *, uint32_t> facts;
};

} // namespace omasm
