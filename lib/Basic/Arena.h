// Memory that lasts as long as an assembly and is released all at once.
#pragma once

#include "Basic/Budget.h"

#include "llvm/Support/MathExtras.h"

#include <atomic>
#include <deque>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

namespace omasm {

/// A block of memory, in huge pages if it is large enough and the system has them.
class Slab {
public:
  explicit Slab(size_t least);
  Slab(Slab &&other) noexcept : start(std::exchange(other.start, nullptr)), size(other.size) {}
  Slab &operator=(Slab &&other) noexcept {
    std::swap(start, other.start);
    std::swap(size, other.size);
    return *this;
  }
  ~Slab();

  void *data() const { return start; }

private:
  void *start;
  size_t size;
};

class Arena {
public:
  explicit Arena(Budget &budget) : budget(budget) {}

  template <class T, class... Arguments> T *make(Arguments &&...arguments) {
    static_assert(std::is_trivially_destructible_v<T>, "the arena runs no destructors");
    return new (allocate<T>(1)) T(std::forward<Arguments>(arguments)...);
  }

  template <class T> MutableArrayRef<T> copy(ArrayRef<T> items) {
    T *stored = allocate<T>(items.size());
    std::uninitialized_copy(items.begin(), items.end(), stored);
    return {stored, items.size()};
  }

  StringRef copy(StringRef text) {
    return {copy(ArrayRef(text.data(), text.size())).data(), text.size()};
  }

  template <class T> T *allocate(size_t count, size_t trailingBytes = 0) {
    static_assert(alignof(T) <= alignment);
    size_t size = llvm::alignToPowerOf2(count * sizeof(T) + trailingBytes, alignment);
    if (size + slack > static_cast<size_t>(end - next))
      return static_cast<T *>(allocateInNewSlab(size + slack));
    void *room = next;
    next += size;
    return static_cast<T *>(room);
  }

  /// From here on, the next large slab is set aside before it is needed.
  void keepSpareSlab() {
    if (!spare)
      renewSpare();
  }
  /// Has the system clear the pages of that slab now. Another thread may call this, and so take
  /// that work off the one that allocates.
  void prefault();

private:
  static constexpr size_t alignment = 8;
  /// This many bytes may be read past the end of anything.
  static constexpr size_t slack = 16;

  void *allocateInNewSlab(size_t size);
  void renewSpare();

  Budget &budget;
  std::vector<Slab> slabs;
  char *next = nullptr;
  char *end = nullptr;
  std::optional<Slab> spare;
  std::atomic<void *> untouched = nullptr; // the spare, until prefault() has seen it
};

/// Keeps a container in an arena, whose huge pages spare it most of its page faults.
template <class T> struct InArena {
  using value_type = T;

  InArena(Arena &arena) : arena(&arena) {}
  template <class Other> InArena(InArena<Other> other) : arena(other.arena) {}
  T *allocate(size_t count) { return arena->allocate<T>(count); }
  void deallocate(T *, size_t) {}
  bool operator==(const InArena &) const = default;

  Arena *arena;
};

/// It grows without moving its items, so none of its memory is left unused.
template <class T> using ArenaDeque = std::deque<T, InArena<T>>;

} // namespace omasm
