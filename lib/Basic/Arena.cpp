#include "Basic/Arena.h"

#include "Basic/Paging.h"

namespace omasm {

Slab::Slab(size_t least) : size(least <= hugePage / 2 ? least : llvm::alignTo(least, hugePage)) {
  start = size < hugePage ? operator new(size) : allocateHugePages(size);
}

Slab::~Slab() {
  if (size < hugePage)
    operator delete(start);
  else if (start)
    freeHugePages(start, size);
}

void Arena::renewSpare() {
  spare.emplace(hugePage);
  untouched = spare->data();
}

void Arena::prefault() {
  if (void *slab = untouched.exchange(nullptr))
    populatePages(slab, hugePage);
}

void *Arena::allocateInNewSlab(size_t size) {
  constexpr size_t smallSlab = size_t{64} * 1024;
  constexpr size_t smallSlabs = 6;
  size_t slabSize = slabs.size() < smallSlabs ? smallSlab : hugePage;
  budget.keep(size > slabSize / 4 ? size : slabSize);
  if (size > slabSize / 4)
    return slabs.emplace_back(size).data();
  if (spare && slabSize == hugePage) {
    slabs.push_back(std::move(*spare));
    renewSpare();
  } else {
    slabs.emplace_back(slabSize);
  }
  next = static_cast<char *>(slabs.back().data());
  end = next + slabSize;
  return std::exchange(next, next + size);
}

} // namespace omasm
