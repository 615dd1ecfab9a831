// The listing that /Fl asks for, in ml's layout.
#pragma once

#include "Code/Transcript.h"
#include "Model/Context.h"
#include "Output/ListedDiagnostics.h"

namespace omasm {

/// Without a module, which a source with errors lacks, lines show their offsets but no bytes.
void writeListing(const Context &context, const Transcript &transcript, const Module *module,
                  ArrayRef<ListedDiagnostics::Report> reports, llvm::raw_ostream &out);

} // namespace omasm
