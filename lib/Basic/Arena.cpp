#include "Basic/Arena.h"

#include "llvm/Support/MemAlloc.h"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace omasm {

static constexpr size_t hugePage = size_t{2} << 20;

static size_t alignmentFor(size_t size) {
  return size < hugePage ? alignof(std::max_align_t) : hugePage;
}

Slab::Slab(size_t least) : size(least < hugePage / 2 ? least : llvm::alignTo(least, hugePage)) {
  start = llvm::allocate_buffer(size, alignmentFor(size));
#ifdef MADV_HUGEPAGE
  // Faulting in small pages takes a quarter of the time of a program that is mostly headers.
  if (size >= hugePage)
    madvise(start, size, MADV_HUGEPAGE);
#endif
}

Slab::~Slab() {
  if (start)
    llvm::deallocate_buffer(start, size, alignmentFor(size));
}

void *Arena::allocateInNewSlab(size_t size) {
  constexpr size_t smallSlab = size_t{64} * 1024;
  constexpr size_t smallSlabs = 6;
  size_t slabSize = slabs.size() < smallSlabs ? smallSlab : hugePage;
  budget.keep(size > slabSize / 4 ? size : slabSize);
  if (size > slabSize / 4)
    return slabs.emplace_back(size).data();
  next = static_cast<char *>(slabs.emplace_back(slabSize).data());
  end = next + slabSize;
  return std::exchange(next, next + size);
}

} // namespace omasm
