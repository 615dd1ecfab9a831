// The answers to an editor's requests, each from one analysis. Null stands for no answer.
#pragma once

#include "Server/Analysis.h"

namespace omasm::server {

/// A request that is understood, but will not be carried out.
struct Refusal {
  std::string reason;
};

// Problems.cpp
json::Array diagnosticsOf(Analysis &analysis);
json::Array quickFixes(Analysis &analysis, lsp::Range range);

// Navigation.cpp. Here and below, `at` is an empty site in the document, and `project` has the
// editor's latest texts.
json::Array definitions(Analysis &analysis, Project &project, Site at);
json::Array implementations(Analysis &analysis, Project &project, Site at);
json::Array references(Analysis &analysis, Project &project, Site at, bool includesDeclaration);

json::Value hover(Analysis &analysis, Site at);
json::Value completions(Analysis &analysis, Site at);
json::Value signatureHelp(Analysis &analysis, Site at);
json::Array outline(Analysis &analysis);

// SemanticTokens.cpp
json::Object semanticTokenLegend();
json::Object semanticTokens(Analysis &analysis);

// Rename.cpp. Both throw Refusal.
json::Value prepareRename(Analysis &analysis, Site at);
json::Value rename(Analysis &analysis, Project &project, Site at, StringRef newName);

} // namespace omasm::server
