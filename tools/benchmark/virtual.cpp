// Times a virtual call on 64-bit Linux: METHOD against the compiler's.
#include <algorithm>
#include <chrono>
#include <cstdio>

struct Counter {
  [[gnu::noinline]] virtual unsigned step(unsigned amount) { return amount ^ total; }
  unsigned total = 0;
};

extern "C" {
void *newCounter();
void *newLeafCounter();
unsigned callFromAssembly(void *object, unsigned times);
}

[[gnu::noinline]] static unsigned callFromCompiler(void *object, unsigned times) {
  unsigned sum = 0;
  for (; times != 0; --times)
    sum += static_cast<Counter *>(object)->step(times);
  return sum;
}

/// The nanoseconds of one call.
static double time(unsigned (*loop)(void *, unsigned), void *volatile object) {
  constexpr unsigned times = 100'000;
  const auto start = std::chrono::steady_clock::now();
  [[maybe_unused]] volatile unsigned sum = loop(object, times);
  const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
  return taken.count() / times;
}

int main() {
  Counter compiled;
  void *leaf = newLeafCounter();
  void *framed = newCounter();
  double best[] = {1e9, 1e9, 1e9};
  for (int round = 0; round < 1000; ++round) {
    best[0] = std::min(best[0], time(callFromCompiler, &compiled));
    best[1] = std::min(best[1], time(callFromAssembly, leaf));
    best[2] = std::min(best[2], time(callFromAssembly, framed));
  }
  std::printf("virtual call: C++ %.2f ns, METHOD %.2f ns, METHOD with a frame and self %.2f ns\n",
              best[0], best[1], best[2]);
}
