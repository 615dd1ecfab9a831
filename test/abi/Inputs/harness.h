// The fixed part of the programs that signatures.py writes. It needs no C library on Windows.
using Vector = float __attribute__((vector_size(16)));

struct Case {
  void (*enter)();
  bool isUnwound;
};

extern "C" {
int printf(const char *, ...);
/// In assembly. Calls `attempt(enter)`, and counts each preserved register that has changed.
void guard(void (*enter)());

int failures;
#ifdef _WIN32
int _fltused;
void RaiseException(unsigned, unsigned, unsigned, const void *);
#endif
}

static int arrivals;
static int catches;
static bool isThrowing;

static void expect(bool holds, int signature) {
  if (holds)
    return;
  printf("wrong in signature %d\n", signature);
  ++failures;
}

template <class T> static bool same(T a, T b) { return a == b; }

static bool same(const char *a, const char *b) {
  return *a == *b && (*a == '\0' || same(a + 1, b + 1));
}

[[gnu::noinline]] static void arrive(int signature) {
  alignas(16) char aligned[16];
  char *volatile address = aligned;
  expect(reinterpret_cast<unsigned long long>(address) % 16 == 0, signature);
  ++arrivals;
  if (!isThrowing)
    return;
#ifdef _WIN32
  RaiseException(0xE0000001, 0, 0, nullptr);
#else
  throw signature;
#endif
}

extern "C" void attempt(void (*enter)()) {
#ifdef _WIN32
  __try {
    enter();
  } __except (1) {
    ++catches;
  }
#else
  try {
    enter();
  } catch (int) {
    ++catches;
  }
#endif
}

static int run(const Case *cases, int count) {
  int thrown = 0;
  for (int index = 0; index < count; ++index) {
    const int before = failures;
    isThrowing = false;
    guard(cases[index].enter);
    isThrowing = cases[index].isUnwound;
    thrown += isThrowing;
    guard(cases[index].enter);
    expect(failures == before, index / 2);
  }
  printf("%d calls, %d failures, %d uncaught\n", arrivals, failures, thrown - catches);
  return failures;
}
