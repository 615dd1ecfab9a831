// .STARTUP and .EXIT: the first and last instructions of a DOS program.
#pragma once

#include "Lower/Instructions.h"
#include "Lower/Labels.h"

namespace omasm {

/// Gives the program's entry point.
Label &assembleStartup(Context &context, Emitter &emitter, Labels &labels, Instructions &code,
                       Cursor tokens);
void assembleExit(Context &context, DeferredStatements &deferred, Instructions &code,
                  Cursor tokens);

} // namespace omasm
