// .STARTUP and .EXIT: the first and last instructions of a DOS program.
#pragma once

#include "Lower/Core.h"

namespace omasm {

/// Gives the program's entry point.
Label &assembleStartup(Core &core, Cursor tokens);
void assembleExit(Core &core, Cursor tokens);

} // namespace omasm
