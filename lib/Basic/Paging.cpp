// LLVM Support has no call for any of this.
#include "Basic/Paging.h"

#include "llvm/Support/Alignment.h"

#include <climits>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace omasm {

#ifdef __GLIBC__

void useHugePages(void *start, size_t size) { madvise(start, size, MADV_HUGEPAGE); }

void populatePages(void *start, size_t size) { madvise(start, size, MADV_POPULATE_WRITE); }

/// Makes the heap grow by a block, advises that, and leaves it free for what comes.
void useHugePagesInHeap() {
  constexpr size_t smallSource = size_t{384} << 10;
  constexpr size_t advised = 4 * hugePage;
  constexpr int ownMapping = 1 << 20;
  mallopt(M_MMAP_THRESHOLD, 4 * advised);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  if (char *block = static_cast<char *>(std::malloc(smallSource + hugePage + advised))) {
    const uintptr_t start = llvm::alignAddr(block + smallSource, llvm::Align(hugePage));
    useHugePages(reinterpret_cast<void *>(start), advised);
    std::free(block);
  }
  mallopt(M_MMAP_THRESHOLD, ownMapping);
}

void releaseMapping(StringRef mapped) {
  madvise(const_cast<char *>(mapped.data()), mapped.size(), MADV_DONTNEED);
}

#else

void useHugePages(void *, size_t) {}
void populatePages(void *, size_t) {}
void useHugePagesInHeap() {}
void releaseMapping(StringRef) {}

#endif

} // namespace omasm
