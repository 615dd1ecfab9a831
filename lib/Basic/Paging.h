// What omasm tells the system about its memory, where the system listens. A fault on each small
// page would take a sixth of the time of a large assembly.
#pragma once

#include "Basic/LLVM.h"

#include <cstddef>

namespace omasm {

inline constexpr size_t hugePage = size_t{2} << 20;

/// `size` is a multiple of a huge page. Unlike `new`, this touches no page.
void *allocateHugePages(size_t size);
void freeHugePages(void *start, size_t size);
/// Brings pages into memory before their first use. It changes no byte.
void populatePages(void *start, size_t size);

/// Asks for huge pages for the first megabytes that `new` hands out, after what a small source
/// needs.
void useHugePagesInHeap();

/// Does that for the bytes that `new` is about to hand out, if they are many.
void expectAllocations(size_t total);

/// Gives back the memory of a file that is mapped from its start. What is needed is read again.
void releaseMapping(StringRef mapped);

} // namespace omasm
