// .FPO, which tells debuggers how to walk past a procedure that has no frame pointer.
#pragma once

#include "Lower/Procedure.h"

namespace omasm {

/// `procedure` is null outside any.
void describeFrame(Context &context, Evaluator &evaluator, const Emitter &emitter,
                   const Procedure *procedure, Cursor tokens);

} // namespace omasm
