// Finds a core for a thread that only saves time, as far as the system tells and listens.
#pragma once

#include <thread>

namespace omasm {

/// If none is, as in a parallel build, another thread would only slow the rest down.
bool isAnotherCoreIdle();

/// Keeps a running thread off the caller's core. Linux may otherwise queue it behind the caller
/// while another core is idle, for longer than most assemblies take.
void keepOffThisCore(std::thread &thread);

} // namespace omasm
