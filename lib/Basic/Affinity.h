// What omasm tells the system about its threads, where the system listens.
#pragma once

#include <thread>

namespace omasm {

/// Keeps a running thread off the caller's core. Linux may otherwise queue it behind the caller
/// while another core is idle, for longer than most assemblies take.
void keepOffThisCore(std::thread &thread);

} // namespace omasm
