// Times the closures of closures.asm against those of libffi, on Linux. tools/bench-objects runs
// it.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ffi.h>

using Adder = long(long);
extern "C" void makeAdders(Adder **adders, long count, long value);
extern "C" void freeAdders(Adder **adders, long count);
extern "C" void makeAndFreeAdders(long count);

namespace {

constexpr int rounds = 200;
constexpr long count = 2000;

/// The signature is prepared once, as a program would.
ffi_cif signature;

struct ForeignAdder {
  static void add(ffi_cif *, void *result, void **arguments, void *bound) {
    *static_cast<long *>(result) = *static_cast<long *>(bound) + *static_cast<long *>(arguments[0]);
  }
  void make(long value) {
    bound = value;
    closure = static_cast<ffi_closure *>(ffi_closure_alloc(sizeof(ffi_closure), &code));
    ffi_prep_closure_loc(closure, &signature, add, &bound, code);
  }
  void free() const { ffi_closure_free(closure); }

  void *code;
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

void report(const char *title, double ours, double theirs) {
  std::printf("%-27s omasm %5.1f ns, libffi %5.1f ns, ratio %.1f\n", title, ours, theirs,
              theirs / ours);
}

double timeCalls(Adder *adder) {
  return best([=] {
    for (long value = 0; value < count; ++value)
      if (adder(value) != 40 + value)
        std::abort();
  });
}

void measure() {
  static std::array<Adder *, count> ours;
  static std::array<ForeignAdder, count> theirs;
  const auto batchOfOurs = [] {
    makeAdders(ours.data(), count, 1);
    freeAdders(ours.data(), count);
  };
  const auto batchOfTheirs = [] {
    for (ForeignAdder &adder : theirs)
      adder.make(1);
    for (const ForeignAdder &adder : theirs)
      adder.free();
  };
  report("make 2,000, then free them", best(batchOfOurs), best(batchOfTheirs));

  makeAdders(ours.data(), 1, 40);
  ForeignAdder kept{};
  kept.make(40);
  const auto eachOfTheirs = [] {
    for (ForeignAdder &adder : theirs) {
      adder.make(1);
      adder.free();
    }
  };
  report("make and free one", best([] { makeAndFreeAdders(count); }), best(eachOfTheirs));
  report("call", timeCalls(ours[0]), timeCalls(reinterpret_cast<Adder *>(kept.code)));
  freeAdders(ours.data(), 1);
  kept.free();
}

} // namespace

int main() {
  std::array parameters{&ffi_type_slong};
  ffi_prep_cif(&signature, FFI_DEFAULT_ABI, 1, &ffi_type_slong, parameters.data());
  measure();
}
