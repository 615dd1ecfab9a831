#include "Macro/ForcedErrors.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"

namespace omasm {

static Error errorFor(Predicate predicate, Line text) {
  static constexpr std::array messages{msg::forcedNonzero,   msg::forcedZero,  msg::forcedDefined,
                                       msg::forcedUndefined, msg::forcedBlank, msg::forcedNotBlank,
                                       msg::forcedEqual,     msg::forcedEqual, msg::forcedUnequal,
                                       msg::forcedUnequal,   msg::forced,      msg::forced};
  LineBuffer detail;
  Expander::takeComma(text);
  text = skipBlanks(text);
  if (text.starts_with("<"))
    Expander::takeLiteral(text, detail);
  detail += text;
  return {messages[static_cast<size_t>(predicate)], detail.line().str()};
}

/// Raises an error when ml does, after those of the first pass.
void ForcedErrors::force(const Error &error) {
  Token end{context.origin.line.end()};
  host.failIf(/*isZero=*/true, Cursor(&end), error);
}

void ForcedErrors::check(Keyword directive, Line operand) {
  using enum Predicate;
  auto predicate = directive == Keyword::Err ? FirstPass : Predicate(directive - Keyword::ErrNZ);
  if (predicate > Undefined) {
    if (predicates.holds(predicate, operand))
      force(errorFor(predicate, operand));
    return;
  }

  TokenList tokens;
  LineBuffer buffer;
  if (predicate <= Zero)
    expander.tokenize(operand, tokens, buffer);
  else
    context.lexer(operand).finish(tokens);
  Token *end = llvm::find_if(tokens, [](Token t) { return t.is(',') || t.is(TokenKind::End); });
  Error error = errorFor(predicate, StringRef(end->start, tokens.back().start - end->start));
  end->kind = TokenKind::End;
  Cursor cursor(tokens.data());
  if (predicate <= Zero)
    return host.failIf(predicate == Zero, cursor, error);
  bool defined = host.isDefined(cursor);
  if (cursor.position() != tokens.data())
    cursor.expectEnd();
  if (const Identifier *name = tokens.front().identifier(); name && !name->symbol && !defined) {
    context.budget.keep(2 * sizeof(Postponed) + error.detail.size());
    postponed.push_back({name, predicate == Defined, std::move(error),
                         context.sources.keep(context.origin.location)});
  } else if (defined == (predicate == Defined)) {
    force(error);
  }
}

void ForcedErrors::finish() {
  for (const Postponed &check : postponed)
    if ((check.name->symbol != nullptr) == check.failsIfDefined)
      context.diagnostics.report(check.error, check.location);
}

} // namespace omasm
