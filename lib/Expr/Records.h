// The bits of a RECORD.
#pragma once

#include "Model/Type.h"

namespace omasm {

/// The bits that a run of a record's fields takes.
int64_t maskOf(ArrayRef<Field> fields);

} // namespace omasm
