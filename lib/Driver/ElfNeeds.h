// What ELF objects need of a link that a C compiler would not give them unasked.
#pragma once

#include "Basic/LLVM.h"

#include <string>
#include <vector>

namespace omasm {

struct ElfNeeds {
  /// Adds the needs of an object, or of a library's members.
  void addFile(StringRef path);

  std::vector<std::string> libraries; // from .deplibs, in order
  bool hasFixedAddresses = false;     // so the program cannot be position-independent
  bool definesMain = false;
  bool definesStart = false; // in the place of the C library's _start
};

} // namespace omasm
