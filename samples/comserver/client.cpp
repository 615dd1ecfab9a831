// Calls counter.dll, which need not be registered. It needs no headers and no C library:
//
//   clang++ --target=i686-pc-windows-msvc -fno-rtti -fno-exceptions -c client.cpp

struct Guid {
  unsigned first;
  unsigned short second, third;
  unsigned char rest[8];
};

struct IUnknown {
  virtual long __stdcall QueryInterface(const Guid &iid, void *result) = 0;
  virtual unsigned __stdcall AddRef() = 0;
  virtual unsigned __stdcall Release() = 0;
};

struct IClassFactory : IUnknown {
  virtual long __stdcall CreateInstance(IUnknown *outer, const Guid &iid, void *result) = 0;
  virtual long __stdcall LockServer(int isLocked) = 0;
};

struct ICounter : IUnknown {
  virtual long __stdcall Advance(int step, int *total) = 0;
};

struct IResettable : IUnknown {
  virtual long __stdcall Reset() = 0;
};

extern "C" {
void *__stdcall LoadLibraryA(const char *name);
void *__stdcall GetProcAddress(void *module, const char *name);
void __stdcall ExitProcess(unsigned status);
int printf(const char *format, ...);
}

namespace {

constexpr Guid ours(unsigned first) {
  return {first, 0x93B7, 0x4C58, {0xA1, 0xE2, 0x5D, 0x0C, 0x7B, 0x3E, 0x9F, 0x10}};
}
constexpr Guid counterClass = ours(0x6F1D2A40);
constexpr Guid counterInterface = ours(0x6F1D2A41);
constexpr Guid resettableInterface = ours(0x6F1D2A42);
constexpr Guid factoryInterface{1, 0, 0, {0xC0, 0, 0, 0, 0, 0, 0, 0x46}};

using GetClassObject = long __stdcall(const Guid &clsid, const Guid &iid, void *result);
using CanUnloadNow = long __stdcall();

} // namespace

extern "C" void start() {
  void *server = LoadLibraryA("counter.dll");
  auto *getClassObject =
      reinterpret_cast<GetClassObject *>(GetProcAddress(server, "DllGetClassObject"));
  auto *canUnloadNow = reinterpret_cast<CanUnloadNow *>(GetProcAddress(server, "DllCanUnloadNow"));

  IClassFactory *factory = nullptr;
  ICounter *counter = nullptr;
  IResettable *resettable = nullptr;
  getClassObject(counterClass, factoryInterface, &factory);
  factory->CreateInstance(nullptr, counterInterface, &counter);
  factory->Release();
  counter->QueryInterface(resettableInterface, &resettable);

  int total = 0;
  counter->Advance(40, &total);
  counter->Advance(2, &total);
  printf("40 + 2 = %d\n", total);
  resettable->Reset();
  counter->Advance(7, &total);
  printf("after a reset, 7 = %d\n", total);

  printf("references left: %u\n", resettable->Release());
  printf("in use: %ld\n", canUnloadNow());
  printf("references left: %u\n", counter->Release());
  printf("in use: %ld\n", canUnloadNow());
  ExitProcess(0);
}
