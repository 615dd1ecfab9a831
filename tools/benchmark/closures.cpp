// Times the closures of closures.asm against those of libffi, on Linux. tools/bench-objects runs it.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ffi.h>

using Adder = long(long);
extern "C" Adder *makeAdder(long value);
extern "C" void freeAdder(Adder *closure);

namespace {

constexpr int rounds = 200;
constexpr long count = 2000;

struct Ours {
  void make(long value) { code = makeAdder(value); }
  void free() const { freeAdder(code); }

  Adder *code;
};

/// The signature is prepared once, as a program would.
ffi_cif signature;

struct Theirs {
  static void add(ffi_cif *, void *result, void **arguments, void *bound) {
    *static_cast<long *>(result) = *static_cast<long *>(bound) + *static_cast<long *>(arguments[0]);
  }
  void make(long value) {
    void *address = nullptr;
    bound = value;
    closure = static_cast<ffi_closure *>(ffi_closure_alloc(sizeof(ffi_closure), &address));
    ffi_prep_closure_loc(closure, &signature, add, &bound, address);
    code = reinterpret_cast<Adder *>(address);
  }
  void free() const { ffi_closure_free(closure); }

  Adder *code;
  ffi_closure *closure;
  long bound;
};

/// Nanoseconds for each of `count`, in the best round.
template <class Work> double best(Work work) {
  std::chrono::duration<double, std::nano> least = std::chrono::hours(1);
  for (int round = 0; round < rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    work();
    least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
  }
  return least.count() / count;
}

template <class Closure> std::array<double, 3> measure() {
  static std::array<Closure, count> closures;
  const double together = best([] {
    for (Closure &closure : closures)
      closure.make(1);
    for (Closure &closure : closures)
      closure.free();
  });
  Closure kept{};
  kept.make(40);
  const double singly = best([] {
    for (Closure &closure : closures) {
      closure.make(1);
      closure.free();
    }
  });
  const double call = best([&] {
    for (long value = 0; value < count; ++value)
      if (kept.code(value) != 40 + value)
        std::abort();
  });
  kept.free();
  return {together, singly, call};
}

} // namespace

int main() {
  std::array parameters{&ffi_type_slong};
  ffi_prep_cif(&signature, FFI_DEFAULT_ABI, 1, &ffi_type_slong, parameters.data());
  const auto ours = measure<Ours>();
  const auto theirs = measure<Theirs>();
  constexpr std::array titles{"make 2,000, then free them", "make and free one", "call"};
  for (size_t row = 0; row < titles.size(); ++row)
    std::printf("%-27s omasm %5.1f ns, libffi %6.1f ns, ratio %.1f\n", titles[row], ours[row],
                theirs[row], theirs[row] / ours[row]);
}
