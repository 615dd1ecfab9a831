// The C++ half of listener.asm. Compile it for Microsoft's ABI, of i686 or x86_64, or for Linux:
//
//   clang++ --target=i686-pc-windows-msvc -fno-rtti -fno-exceptions -c counter.cpp

#ifndef _WIN32
#define __stdcall
#endif

struct Source;

struct Listener {
  virtual int notify(Source *from, int value) = 0;
};

struct Named {
  virtual const char *__stdcall name() = 0;
};

struct Source {
  virtual int count(Listener *listener, int from, int to) = 0;
  virtual int sent() = 0;
  virtual const char *greet(Named *named) = 0;
};

namespace {

class Counter final : public Source {
public:
  int count(Listener *listener, int from, int to) override {
    int last = 0;
    for (int value = from; value <= to; ++value) {
      ++notifications;
      last = listener->notify(this, value);
    }
    return last;
  }
  int sent() override { return notifications; }
  const char *greet(Named *named) override { return named->name(); }

private:
  int notifications = 0;
};

Counter counter;

} // namespace

extern "C" Source *theCounter() { return &counter; }
