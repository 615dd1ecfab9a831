// The bytes of one number or address in data.
#pragma once

#include "Code/Chunk.h"
#include "Expr/Value.h"
#include "Model/Context.h"

namespace omasm {

void appendScalar(Context &context, Chunk &out, const Type &type, const Value &value);

/// Takes a real, or an integer that is too wide for an expression, if one stands alone.
bool appendLiteral(Context &context, Chunk &out, const Type &type, Cursor &tokens,
                   bool overridesField);
/// Fails for the types that take only reals.
void expectIntegral(const Type &type, StringRef culprit);

} // namespace omasm
