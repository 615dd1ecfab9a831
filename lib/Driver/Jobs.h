// Runs the assemblies of one command, side by side if there are several.
#pragma once

#include "Driver/Request.h"

namespace omasm {

/// Whether every job succeeded. Their messages reach `out` in the order of the jobs.
bool runJobs(ArrayRef<Job> jobs, llvm::raw_ostream &out);

} // namespace omasm
