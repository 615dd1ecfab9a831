// Macros can build a name from parts, or look at its spelling, so no search proves that a rename is
// safe. Unless the name is clear of them, the program is assembled with the rename, and must give
// the same code.
#pragma once

#include "Server/Entities.h"

namespace omasm::server {

struct Renaming {
  Entity entity;
  StringRef oldName;
  StringRef newName;
  std::vector<Mention> uses; // in the order of their files' texts
  /// Where the entity is in reach, the other mentions of either name.
  std::vector<Mention> namesakes;
};

/// Whether the program would assemble as it does now.
bool keepsProgram(Analysis &analysis, const Renaming &renaming);

} // namespace omasm::server
