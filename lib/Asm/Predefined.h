// The symbols that a program finds already defined.
#pragma once

#include "Macro/TextEquates.h"

namespace omasm {

/// Those that exist from the first line, and those of the command line.
void predefine(Context &context, TextEquates &equates, const SourceFile &file);
/// Those that .MODEL brings.
void predefineModel(Context &context, TextEquates &equates);

} // namespace omasm
