#include "Expr/CapturedTokens.h"

namespace omasm {

CapturedTokens captureTokens(Evaluator &evaluator, Cursor tokens) {
  Context &context = evaluator.context;
  const Token *first = tokens.position();
  tokens.skipToEnd();
  MutableArrayRef<Token> stored = context.arena.copy(ArrayRef(first, tokens.position() + 1));

  // Messages show the whole line. It needs a copy unless it lies in its file.
  Location location = context.sources.keep(context.origin.location);
  StringRef text(first->start, tokens->start - first->start);
  if (encloses(context.origin.line, text))
    text = context.origin.line;
  StringRef kept =
      encloses(context.sources.frame(location).file->text, text) ? text : context.arena.copy(text);
  for (Token &token : stored) {
    token.start = kept.data() + (token.start - text.data());
    if (!token.is(TokenKind::Name))
      continue;
    Symbol *symbol = token.name->symbol;
    if (within(token.keyword, Keyword::Backward, Keyword::Forward))
      symbol = evaluator.anonymous.find(token.keyword, context.arena);
    if (const auto *predefined = dyn_cast_or_null<Predefined>(symbol)) {
      token.kind = TokenKind::Integer;
      token.value = context.valueOf(*predefined);
    } else if (symbol) {
      symbol->isCaptured = true;
      token.bindTo(*symbol);
    } else {
      token.name->isAwaited = true;
    }
  }
  return {stored.data(), {location, kept}, context.keepEnvironment()};
}

} // namespace omasm
