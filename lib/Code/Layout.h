// Decides the size of every fragment, and so the place of every label.
#pragma once

#include "Code/DeferredStatements.h"

namespace omasm {

/// Resolves the deferred statements, and goes over the sections until no size changes.
void settleLayout(Context &context, Emitter &emitter, DeferredStatements &deferred);

} // namespace omasm
