// LLVM Support has no call for this.
#include "Basic/Affinity.h"

#ifdef __GLIBC__
#include <pthread.h>
#include <sched.h>
#endif

namespace omasm {

void keepOffThisCore([[maybe_unused]] std::thread &thread) {
#ifdef __GLIBC__
  cpu_set_t cores;
  if (sched_getaffinity(0, sizeof cores, &cores) != 0)
    return;
  CPU_CLR(sched_getcpu(), &cores);
  pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
#endif
}

} // namespace omasm
