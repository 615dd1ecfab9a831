// The OVERRIDE that changes one object at run time, and the words that say which object.
#pragma once

#include "Objects/ObjectCore.h"

namespace omasm {

class Overrides : WordFamily {
public:
  using WordFamily::WordFamily;

  void setObject(ArrayRef<Argument> arguments);
  void releaseObject(ArrayRef<Argument> arguments);
  /// `isConditional` tells that the statement stands in a .IF or a loop.
  void override(ArrayRef<Argument> arguments, bool isConditional);

private:
  std::pair<Register, Class *> overriddenObject() const;
  void recordOverride(Class &assumed, const Method &method, const Identifier *procedure,
                      bool isConditional);

  SmallVector<Register, 4> objectRegisters; // of SetObject, the latest last
};

} // namespace omasm
