// Colours each name by what it stands for. The lines of a false conditional are given as comments,
// which every editor dims.
#include "Server/Description.h"
#include "Server/Features.h"

#include "Lex/Characters.h"

namespace omasm::server {

// The first are in the order of Category.
constexpr std::array tokenTypes{"macro",     "enumMember", "function", "label",  "variable",
                                "parameter", "namespace",  "type",     "struct", "class",
                                "property",  "method",     "keyword",  "comment"};
constexpr unsigned commentType = tokenTypes.size() - 1;
static_assert(commentType == static_cast<unsigned>(Category::Keyword) + 1);

json::Object semanticTokenLegend() {
  return json::Object{{"tokenTypes", json::Array(tokenTypes)}, {"tokenModifiers", json::Array()}};
}

static std::optional<Category> categoryAt(const Statement &statement, size_t index) {
  const Token &token = statement[index];
  if (!token.is(TokenKind::Name))
    return std::nullopt;
  if (statement.objectWordAt(index))
    return Category::Keyword;
  if (const Entity entity = resolve(statement, index))
    return categoryOf(statement.analysis, entity);
  const bool isText = statement.takesText() && index != statement.head();
  if (!*token.name || isText)
    return std::nullopt;
  if (token.reg())
    return Category::Variable;
  return isTypeName(token.keyword) ? Category::Type : Category::Keyword;
}

json::Object semanticTokens(Analysis &analysis) {
  const SourceFile &file = *analysis.trace.document;
  const Positions &positions = analysis.positionsIn(file);
  json::Array data;
  lsp::Position previous;
  const auto add = [&](StringRef text, unsigned type) {
    const lsp::Position start = positions.of(text.begin());
    data.push_back(start.line - previous.line);
    data.push_back(start.character - (start.line == previous.line ? previous.character : 0));
    data.push_back(utf16Length(text));
    data.push_back(type);
    data.push_back(0);
    previous = start;
  };
  for (uint32_t line = 1; analysis.lineOf(file, line).data(); ++line) {
    const StringRef text = trimBlanks(analysis.lineOf(file, line));
    if (text.empty())
      continue;
    if (analysis.trace.isSkipped(file, line) || analysis.trace.isComment(file, line)) {
      add(text, commentType);
      continue;
    }
    const Statement statement(analysis, file, line);
    for (size_t index = statement.countBefore(text.begin()); index < statement.size(); ++index)
      if (const std::optional<Category> category = categoryAt(statement, index))
        add(statement[index].text(), static_cast<unsigned>(*category));
    line = statement.lines.last;
  }
  return json::Object{{"data", std::move(data)}};
}

} // namespace omasm::server
