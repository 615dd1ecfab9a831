// SUPER, whose meaning waits for END.
#pragma once

#include "Objects/ObjectCore.h"

namespace omasm {

class Super : WordFamily {
public:
  using WordFamily::WordFamily;

  void call(ArrayRef<Argument> arguments);

private:
  struct Call {
    const Identifier *procedure;
    const Class *latestSet;
    const Class *ancestor; // if it names one
    MethodName name;
    ArgumentSizes sizes;
  };

  bool namesAncestor(MethodName name, ArrayRef<Argument> rest) const;
  void write(const Call &call);
};

} // namespace omasm
