// TYPEDEF and RECORD.
#pragma once

#include "Expr/Evaluator.h"
#include "Expr/TypeParser.h"

namespace omasm {

void defineTypedef(Context &context, TypeParser &typeParser, const Token &name, Cursor tokens);
void defineRecord(Context &context, Evaluator &evaluator, const Token &name, Cursor tokens);

} // namespace omasm
