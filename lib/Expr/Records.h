// The expressions that take a RECORD or one of its fields.
#pragma once

#include "Expr/Evaluator.h"

namespace omasm {

/// The bits that a run of a record's fields takes.
int64_t maskOf(ArrayRef<Field> fields);

/// Parses the operand of MASK or WIDTH.
Value parseRecordMeasure(Evaluator &evaluator, Keyword op, Cursor &tokens);

/// Parses `<...>` or `{...}` into the bits of a record. A blank field comes from `defaults` or,
/// without those, from the record's own. As in ml, a field of data takes no negative number.
Value parseRecord(Evaluator &evaluator, const Type &record, Cursor &tokens, bool isData = false,
                  std::optional<uint64_t> defaults = {});

} // namespace omasm
