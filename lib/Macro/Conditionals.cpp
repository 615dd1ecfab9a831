#include "Macro/Conditionals.h"

#include "Lex/Characters.h"
#include "Macro/Messages.h"

namespace omasm {

Keyword openingKeyword(Context &context, Line line) {
  line.consume_front("%");
  return context.lexer(line).next().keyword;
}

void Conditionals::branch(Keyword directive, Line operand) {
  if (opensConditional(directive))
    blocks.emplace_back();
  else if (blocks.empty())
    fail(msg::unmatchedBlock, "no IF is open");
  LineBuffer buffer;
  while (!enters(directive, operand)) {
    if (blocks.empty() || !skipToBranch(directive, operand, buffer))
      return; // the end of the macro, or of the source, finds the block open
  }
}

/// Whether the lines after a directive of the innermost block are to be assembled.
bool Conditionals::enters(Keyword directive, Line operand) {
  size_t block = blocks.size() - 1; // a test may call a macro that opens more
  if (directive == Keyword::EndIf) {
    blocks.pop_back();
    expander.expectEnd(operand);
    return true;
  }
  try {
    if (std::exchange(blocks[block].hasElse, directive == Keyword::Else))
      fail(msg::secondElse);
    if (std::exchange(blocks[block].hasChosen, true))
      return false;
    Keyword first = opensConditional(directive) ? Keyword::If : Keyword::ElseIf;
    bool chosen = directive == Keyword::Else || holds(Test(directive - first), operand);
    expander.expectEnd(operand);
    if (block >= blocks.size())
      fail(msg::unmatchedBlock, "the condition closed its own IF");
    return blocks[block].hasChosen = chosen;
  } catch (const Error &error) {
    // No branch is taken, so that one mistake gives one error.
    context.report(error);
    return false;
  }
}

/// Skips to the next directive of the innermost block.
bool Conditionals::skipToBranch(Keyword &directive, Line &operand, LineBuffer &buffer) {
  unsigned inner = 0;
  for (Line line; input.nextConditional(line);) {
    bool expands = line.consume_front("%");
    Lexer lexer = context.lexer(line);
    directive = lexer.next().keyword;
    if (directive == Keyword::Comment) {
      input.skipCommentBlock(skipBlanks(lexer.rest()));
    } else if (opensConditional(directive)) {
      ++inner;
    } else if (isConditional(directive) && inner) {
      inner -= directive == Keyword::EndIf;
    } else if (isConditional(directive)) {
      if (input.readObserver)
        input.readObserver->resume();
      operand = lexer.rest();
      if (expands && !blocks.back().hasChosen) {
        buffer.clear();
        expander.expand(operand, buffer, Expander::Mode::Percent);
        operand = buffer.line();
      }
      return true;
    }
  }
  return false;
}

bool Conditionals::holds(Test test, Line &operand) {
  using enum Test;
  if (test <= Zero && operand.empty())
    return test == Zero;
  if (test <= Zero)
    return (expander.evaluate(std::exchange(operand, {})) != 0) == (test == Nonzero);
  if (test <= Undefined)
    return isDefined(std::exchange(operand, {})) == (test == Defined);
  if (test >= FirstPass) {
    if (test == SecondPass && !context.settings.if2)
      fail(msg::secondPass);
    return test == FirstPass || *context.settings.if2;
  }

  LineBuffer left;
  expander.takeTextItem(operand, left);
  if (test <= NotBlank)
    return skipBlanks(left.line()).empty() == (test == Blank);
  Expander::expectComma(operand);
  LineBuffer right;
  expander.takeTextItem(operand, right);
  bool ignoresCase = test == IdenticalIgnoringCase || test == DifferentIgnoringCase;
  bool same =
      ignoresCase ? left.line().equals_insensitive(right.line()) : left.line() == right.line();
  return same == (test <= IdenticalIgnoringCase);
}

bool Conditionals::isDefined(Line operand) {
  TokenList tokens;
  context.lexer(operand).finish(tokens);
  Cursor cursor(tokens.data());
  bool defined = host.isDefined(cursor);
  while (!cursor.atEnd() && !cursor->is(',')) // ml heeds only the name that opens the operand
    cursor.take();
  cursor.expectEnd();
  return defined;
}

Error Conditionals::errorFor(Test test, Line text) {
  static constexpr std::array messages{msg::forcedNonzero,   msg::forcedZero,  msg::forcedDefined,
                                       msg::forcedUndefined, msg::forcedBlank, msg::forcedNotBlank,
                                       msg::forcedEqual,     msg::forcedEqual, msg::forcedUnequal,
                                       msg::forcedUnequal,   msg::forced,      msg::forced};
  LineBuffer detail;
  Expander::takeComma(text);
  if (text.starts_with("<") || (text = skipBlanks(text)).starts_with("<"))
    Expander::takeLiteral(text, detail);
  detail += text;
  return {messages[static_cast<size_t>(test)], detail.line().str()};
}

/// Raises an error when ml does, after those of the first pass.
void Conditionals::force(const Error &error) {
  Token end{context.origin.line.end()};
  host.failIf(/*isZero=*/true, Cursor(&end), error);
}

void Conditionals::forceError(Keyword directive, Line operand) {
  using enum Test;
  auto test = directive == Keyword::Err ? FirstPass : Test(directive - Keyword::ErrNZ);
  if (test > Undefined) {
    if (holds(test, operand))
      force(errorFor(test, operand));
    return;
  }

  TokenList tokens;
  LineBuffer buffer;
  if (test <= Zero)
    expander.tokenize(operand, tokens, buffer);
  else
    context.lexer(operand).finish(tokens);
  Token *end = llvm::find_if(tokens, [](Token t) { return t.is(',') || t.is(TokenKind::End); });
  Error error = errorFor(test, StringRef(end->start, tokens.back().start - end->start));
  end->kind = TokenKind::End;
  Cursor cursor(tokens.data());
  if (test <= Zero)
    return host.failIf(test == Zero, cursor, error);
  bool defined = host.isDefined(cursor);
  if (const Identifier *name = tokens.front().identifier(); name && !name->symbol && !defined) {
    context.budget.keep(2 * sizeof(Postponed) + error.detail.size());
    postponed.push_back(
        {name, test == Defined, std::move(error), context.sources.keep(context.origin.location)});
  } else if (defined == (test == Defined)) {
    force(error);
  }
}

void Conditionals::expectClosed() const {
  if (!blocks.empty())
    fail(msg::unmatchedBlock, "IF has no ENDIF");
}

void Conditionals::finish() {
  for (const Postponed &check : postponed)
    if ((check.name->symbol != nullptr) == check.failsIfDefined)
      context.diagnostics.report(check.error, check.location);
}

} // namespace omasm
