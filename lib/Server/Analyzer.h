// Chooses what to assemble for a document, and assembles again where that shows more of it.
#pragma once

#include "Server/Analysis.h"

namespace omasm::server {

/// Of the lines that macros may give in an assembly that a reply waits for.
inline constexpr uint64_t quickExpansions = 100'000;

/// That of the document itself or, if it is not a source, of one that includes it.
Command findCommand(StringRef root, const Task &task);

/// Finds the target, if that is to be guessed, and gets past the lines that hide those below them.
std::unique_ptr<Analysis> analyze(Task task);

/// Whether the analysis is not what more patience would give.
bool isProvisional(const Analysis &analysis);

} // namespace omasm::server
