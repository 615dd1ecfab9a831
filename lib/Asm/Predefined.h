// The symbols that a program finds already defined.
#pragma once

#include "Lower/Core.h"

namespace omasm {

/// Those that exist from the first line, and those of the command line.
void predefine(Core &core, const SourceFile &file);
/// Those that .MODEL brings.
void predefineModel(Context &context, TextEquates &equates);

} // namespace omasm
