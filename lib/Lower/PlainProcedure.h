// The PROC and LOCAL lines that /EP prints for a 64-bit high-level procedure. They lead ml64 to
// give every name the place that it has here, and to generate nothing.
#pragma once

#include "Lower/Procedure.h"
#include "Lower/TokenSpans.h"

namespace omasm {

/// Keeps the text of each `name[count]:type` in a list.
void keepDeclarators(Procedure &procedure, TokenSpan list);
/// The text of a statement, without any word that names a language.
std::string withoutLanguage(TokenSpan statement);
/// To be called at ENDP, while the procedure's names are still known. `isSplit` tells that it has
/// calls with unwind data of their own.
void printProcedure(PlainText &text, const Context &context, const Procedure &procedure,
                    bool isSplit);

} // namespace omasm
