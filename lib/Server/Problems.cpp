// The assembler's diagnostics as an editor shows them, and their quick fixes.
#include "Server/Features.h"

#include "Macro/Messages.h"

#include "llvm/Support/Path.h"

namespace omasm::server {

using Step = Diagnostic::Step;

static json::Object toJson(const Message &message, StringRef detail, StringRef note,
                           lsp::Range range) {
  constexpr size_t longestDetail = 1000;
  using enum lsp::DiagnosticSeverity;
  const bool isNote = message.severity() == Severity::Note;
  json::Object result{
      {"range", range},
      {"severity", static_cast<int>(message.isError() ? Error
                                    : isNote          ? Information
                                                      : Warning)},
      {"source", "omasm"},
      {"message", toUtf8(Twine(message.text) + (detail.empty() ? "" : " : ") +
                         detail.take_front(longestDetail) + (note.empty() ? "" : "\nnote: ") +
                         note.take_front(longestDetail))}};
  if (!isNote)
    result["code"] = "A" + std::to_string(message.code);
  return result;
}

/// Where the document shows a problem: at its own line or, within a repeat block, at that of the
/// body. One that lies in another file shows at the macro's line or the INCLUDE that led there.
static const SourceRange *rangeInDocument(const Analysis &analysis, const Diagnostic &problem) {
  const SourceFile *document = analysis.trace.document;
  const auto isExpansion = [](const Step &step) { return step.kind != Step::Kind::Include; };
  const SourceRange *range = &problem.range;
  for (const Step &step : llvm::reverse(ArrayRef(problem.chain).take_while(isExpansion))) {
    if (step.kind != Step::Kind::RepeatBlock)
      break;
    range = &step.range;
  }
  if (range->file == document)
    return range;
  for (const Step &step : problem.chain)
    if (step.range.file == document)
      return &step.range;
  return nullptr;
}

static json::Array relatedPlaces(Analysis &analysis, const Diagnostic &problem,
                                 const SourceRange &shown) {
  constexpr size_t mostSteps = 20;
  json::Array related;
  const auto add = [&](const SourceRange &range, const Twine &text) {
    if (range.file && &range != &shown && analysis.locate(analysis.siteOf(range)).uri)
      related.push_back(
          json::Object{{"location", toOwnedJson(analysis.locate(analysis.siteOf(range)))},
                       {"message", toUtf8(text)}});
  };
  if (problem.range.file != shown.file)
    add(problem.range, "the line in question");
  for (const Step &step : ArrayRef(problem.chain).take_front(mostSteps)) {
    if (step.kind == Step::Kind::Macro)
      add(step.range, "in macro " + step.macro);
    else
      add(step.range,
          step.kind == Step::Kind::Include ? "included from here" : "in a repeat block");
  }
  return related;
}

/// None if it is not the document's.
static std::optional<json::Object> toJson(Analysis &analysis, const Diagnostic &problem) {
  if (!problem.range.file)
    return toJson(problem.message, problem.detail, problem.note, {});
  const SourceRange *range = rangeInDocument(analysis, problem);
  // An include file that no source includes is assembled alone, and has no END.
  const bool isIncludeFile =
      !llvm::sys::path::extension(analysis.task.command.source).equals_insensitive(".asm");
  if (!range || (isIncludeFile && problem.message.code == msg::missingEnd.code))
    return std::nullopt;
  json::Object result = toJson(problem.message, problem.detail, problem.note,
                               analysis.locate(analysis.siteOf(*range)).range);
  if (json::Array related = relatedPlaces(analysis, problem, *range); !related.empty())
    result["relatedInformation"] = std::move(related);
  return result;
}

json::Array diagnosticsOf(Analysis &analysis) {
  json::Array all;
  if (const std::string &flaw = analysis.task.command.flaw; !flaw.empty())
    all.push_back(json::Object{{"range", lsp::Range()},
                               {"severity", static_cast<int>(lsp::DiagnosticSeverity::Warning)},
                               {"source", "omasm"},
                               {"message", toUtf8("cannot use this file's options: " + flaw)}});
  if (const SourceFile *document = analysis.trace.document)
    for (const auto &[lines, error, isProvisional] : analysis.task.dropped)
      all.push_back(toJson(error.message, error.detail, error.note.text,
                           analysis.locate(analysis.siteOf({document, lines.first})).range));
  // A loop gives the same problem in each round.
  llvm::StringSet<> seen;
  for (const Diagnostic &problem : analysis.problems) {
    std::optional<json::Object> shown = toJson(analysis, problem);
    if (!shown)
      continue;
    json::Value value = std::move(*shown);
    const bool isNew = seen.insert(llvm::formatv("{0}", value).str()).second;
    if (isNew)
      all.push_back(std::move(value));
  }
  return all;
}

json::Array quickFixes(Analysis &analysis, lsp::Range range) {
  json::Array actions;
  for (const Diagnostic &problem : analysis.problems) {
    const SourceRange *shown = problem.fixIt ? rangeInDocument(analysis, problem) : nullptr;
    if (!shown)
      continue;
    const int line = analysis.locate(analysis.siteOf(*shown)).range.start.line;
    std::optional<json::Object> diagnostic = toJson(analysis, problem);
    if (!diagnostic || line < range.start.line || line > range.end.line)
      continue;
    const lsp::Location slip = analysis.locate(analysis.siteOf(problem.fixIt->range));
    const std::string replacement = toUtf8(problem.fixIt->replacement);
    lsp::WorkspaceEdit edit;
    edit.changes[slip.uri.uri().str()].push_back({slip.range, replacement});
    actions.push_back(json::Object{
        {"title", toUtf8("Change '" + problem.fixIt->range.text() + "' to '" + replacement + "'")},
        {"kind", lsp::CodeAction::kQuickFix},
        {"isPreferred", true},
        {"diagnostics", json::Array{json::Value(std::move(*diagnostic))}},
        {"edit", edit}});
  }
  return actions;
}

} // namespace omasm::server
