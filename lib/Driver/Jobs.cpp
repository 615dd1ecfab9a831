#include "Driver/Jobs.h"

#include "Driver/JobRun.h"

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/thread.h"

#include <atomic>
#include <future>

namespace omasm {

namespace {

struct Outcome {
  std::string messages;
  bool succeeded = false;
};

Outcome runApart(const Job &job, bool colors) {
  Outcome outcome;
  llvm::raw_string_ostream out(outcome.messages);
  out.enable_colors(colors);
  outcome.succeeded = JobRun(job, out).run();
  return outcome;
}

bool runInParallel(ArrayRef<Job> jobs, llvm::raw_ostream &out) {
  // The limits on nesting in a source count on this much.
  constexpr std::optional<unsigned> stackSize = 8 << 20;

  std::vector<std::promise<Outcome>> outcomes(jobs.size());
  std::atomic<size_t> next = 0;
  const auto work = [&, colors = out.colors_enabled()] {
    for (size_t job = next++; job < jobs.size(); job = next++)
      outcomes[job].set_value(runApart(jobs[job], colors));
  };
  std::vector<llvm::thread> workers;
  const size_t cores = llvm::hardware_concurrency().compute_thread_count();
  while (workers.size() < std::min(cores, jobs.size()))
    workers.emplace_back(stackSize, work);

  bool succeeded = true;
  for (std::promise<Outcome> &promise : outcomes) {
    const Outcome outcome = promise.get_future().get();
    (out << outcome.messages).flush();
    succeeded &= outcome.succeeded;
  }
  for (llvm::thread &worker : workers)
    worker.join();
  return succeeded;
}

} // namespace

bool runJobs(ArrayRef<Job> jobs, llvm::raw_ostream &out) {
  if (jobs.size() != 1)
    return runInParallel(jobs, out);
  // The process is about to end, which frees the memory far more quickly.
  auto only = std::make_unique<JobRun>(jobs.front(), out);
  const bool succeeded = only->run();
  llvm::BuryPointer(std::move(only));
  return succeeded;
}

} // namespace omasm
