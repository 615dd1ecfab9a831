// SET_CLASS, by which a classic constructor fills its own object.
#pragma once

#include "Objects/ObjectCore.h"

namespace omasm {

class SetClass : WordFamily {
public:
  using WordFamily::WordFamily;

  void run(ArrayRef<Argument> arguments);

private:
  const Class *readBase(const Class &type, const Argument &heading) const;
  void write(const Class &type, const Class *base, uint32_t argumentBytes);
};

} // namespace omasm
