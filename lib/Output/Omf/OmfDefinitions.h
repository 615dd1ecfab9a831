// The first part of an OMF object: its requests to the linker, and the names that it defines or
// needs.
#pragma once

#include "Code/Module.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

/// Gives each symbol's number among the externals, or 0. Segments and groups are numbered from 1,
/// in the module's order.
std::vector<uint32_t> writeOmfDefinitions(const Module &module, llvm::raw_ostream &out);

} // namespace omasm
