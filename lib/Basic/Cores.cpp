#include "Basic/Cores.h"

#include "llvm/Support/Threading.h"

#ifdef __GLIBC__
#include "llvm/Support/MemoryBuffer.h"

#include <pthread.h>
#include <sched.h>
#endif

namespace omasm {

#ifdef __GLIBC__

/// The threads of the whole machine that are ready to run, or 0 if that is not known.
static unsigned runningThreads() {
  unsigned count = 0;
  // As in "0.20 0.18 0.12 1/80 11206".
  if (const auto load = llvm::MemoryBuffer::getFileAsStream("/proc/loadavg"))
    (*load)->getBuffer().split('/').first.rsplit(' ').second.getAsInteger(10, count);
  return count;
}

void keepOffThisCore(std::thread &thread) {
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0)
    return;
  CPU_CLR(sched_getcpu(), &cores);
  pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
}

#else

static unsigned runningThreads() { return 0; }
void keepOffThisCore(std::thread &) {}

#endif

bool isAnotherCoreIdle() {
  const unsigned allowed = llvm::hardware_concurrency().compute_thread_count();
  return allowed > 1 && runningThreads() < std::thread::hardware_concurrency();
}

} // namespace omasm
