// The tables of names that end a listing.
#pragma once

#include "Model/Context.h"
#include "Output/Pages.h"

#include <functional>

namespace omasm {

/// Gives what writes them. Until that is called, another thread sorts the names of a long listing.
std::function<void(Pages &)>
prepareSymbolTables(const Context &context, const Transcript &transcript, const Module *module);

} // namespace omasm
