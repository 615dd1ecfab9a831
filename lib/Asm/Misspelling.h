// What to say of a statement that makes no sense, and how to keep it from spoiling the next.
#pragma once

#include "Model/Context.h"

namespace omasm {

/// Explains a statement that starts with no mnemonic, directive, type or macro.
[[noreturn]] void rejectUnknownWord(Context &context, Cursor tokens);

/// Keeps the uses of the names that a failed line may have declared from being reported as well.
void suppressErrorsAboutNames(Cursor tokens, const Error &error);

} // namespace omasm
