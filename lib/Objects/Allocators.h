// Where objects get their memory: the process heap, or what SET_ALLOCATOR names.
#pragma once

#include "Objects/ObjectCore.h"

namespace omasm {

/// A pair of routines that take their argument in EAX.
struct Allocator {
  std::string allocate, free;
  std::string suffix; // for the names of the routines that use it
};

class Allocators : WordFamily {
public:
  using WordFamily::WordFamily;

  void choose(ArrayRef<Argument> arguments);
  Allocator current();

private:
  StringRef adapt(const Argument &function, StringRef name);

  std::optional<Allocator> chosen;
  unsigned choices = 0;
};

} // namespace omasm
