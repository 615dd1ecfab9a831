// LLVM Support has no call for any of this.
#include "Basic/Paging.h"

#include "llvm/Support/Alignment.h"

#include <climits>
#include <cstdlib>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace omasm {

#ifdef __GLIBC__

void *allocateHugePages(size_t size) {
  void *mapping =
      mmap(nullptr, size + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED)
    throw std::bad_alloc();
  const size_t skipped = llvm::offsetToAlignedAddr(mapping, llvm::Align(hugePage));
  char *start = static_cast<char *>(mapping) + skipped;
  munmap(mapping, skipped);
  munmap(start + size, hugePage - skipped);
  madvise(start, size, MADV_HUGEPAGE);
  return start;
}

void freeHugePages(void *start, size_t size) { munmap(start, size); }

void populatePages(void *start, size_t size) { madvise(start, size, MADV_POPULATE_WRITE); }

/// Makes the heap grow by a block, advises all but its start, and leaves it free for what comes.
static void growHeap(size_t skipped, size_t advised) {
  constexpr int usualMappings = 65536;
  mallopt(M_MMAP_MAX, 0);
  if (char *block = static_cast<char *>(std::malloc(skipped + hugePage + advised))) {
    const uintptr_t start = llvm::alignAddr(block + skipped, llvm::Align(hugePage));
    madvise(reinterpret_cast<void *>(start), advised, MADV_HUGEPAGE);
    std::free(block);
  }
  mallopt(M_MMAP_MAX, usualMappings);
}

constexpr size_t firstAdvised = 4 * hugePage;

void useHugePagesInHeap() {
  constexpr size_t smallSource = size_t{384} << 10;
  constexpr int ownMapping = 1 << 20;
  mallopt(M_MMAP_THRESHOLD, ownMapping);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  growHeap(smallSource, firstAdvised);
}

void expectAllocations(size_t total) {
  if (total > firstAdvised)
    growHeap(0, total);
}

void releaseMapping(StringRef mapped) {
  madvise(const_cast<char *>(mapped.data()), mapped.size(), MADV_DONTNEED);
}

#else

void *allocateHugePages(size_t size) { return operator new(size); }
void freeHugePages(void *start, size_t) { operator delete(start); }
void populatePages(void *, size_t) {}
void useHugePagesInHeap() {}
void expectAllocations(size_t) {}
void releaseMapping(StringRef) {}

#endif

} // namespace omasm
