#include "Driver/Jobs.h"

#include "Driver/JobRun.h"

#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/ProgramStack.h"
#include "llvm/Support/ThreadPool.h"

namespace omasm {
namespace {

struct Outcome {
  std::string messages;
  bool succeeded = false;
};

Outcome runApart(const Job &job, bool colors) {
  // The limits on nesting in a source count on this much, which a pool's threads may lack.
  constexpr unsigned stackSize = 8 << 20;
  Outcome outcome;
  llvm::raw_string_ostream out(outcome.messages);
  out.enable_colors(colors);
  llvm::runOnNewStack(stackSize, [&] { outcome.succeeded = JobRun(job, out).run(); });
  return outcome;
}

bool runInParallel(ArrayRef<Job> jobs, llvm::raw_ostream &out) {
  llvm::DefaultThreadPool pool;
  std::vector<std::shared_future<Outcome>> outcomes;
  for (const Job &job : jobs)
    outcomes.push_back(pool.async(runApart, std::cref(job), out.colors_enabled()));

  bool succeeded = true;
  for (const std::shared_future<Outcome> &future : outcomes) {
    const Outcome &outcome = future.get();
    out << outcome.messages;
    out.flush();
    succeeded &= outcome.succeeded;
  }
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
