// The bytes that a module with segments really writes, in the order of the source. A linker sees
// both: unwritten bytes leave a COMMON segment as it is and may stay out of the file, and a DOS
// program lists its segment addresses as they come.
#pragma once

#include "Code/Module.h"

namespace omasm {

/// Bytes of one section with no gap among them. It does not divide the field of a relocation.
struct Stretch {
  uint32_t section;
  Module::Range bytes;
  Module::Range relocations; // indexes in those of the section
};

/// Also puts each section's relocations in the order of their offsets. A stretch is at most
/// `longest` bytes.
std::vector<Stretch> writtenStretches(Module &module, uint32_t longest = UINT32_MAX);

} // namespace omasm
