// Gathers the sections and the linker's symbols once the layout is settled.
#pragma once

#include "Asm/Externals.h"
#include "Code/Emitter.h"
#include "Lower/Unwind.h"

namespace omasm {

/// Empties the emitter's sections and takes the requests, so that the writer has their memory. The
/// module is only sound if no error is reported.
Module buildModule(Context &context, Emitter &emitter, const Labels &labels, const Unwind &unwind,
                   LinkRequests requests);

} // namespace omasm
