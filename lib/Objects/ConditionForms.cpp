#include "Objects/ConditionForms.h"

#include "Basic/Nesting.h"
#include "Lower/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

static bool isParenthesised(TokenSpan tokens) {
  return tokens.size() > 2 && tokens.front().is('(') && findClosing(tokens) == tokens.size() - 1;
}

/// Whether a test may be skipped that has a call in it.
static bool needsJumps(TokenSpan condition, const Scan &scan) {
  return !scan.calls.empty() &&
         std::any_of(condition.begin(), scan.calls.back().tokens.begin(), isJoin);
}

void ConditionForms::beforeEndIf() {
  while (controlFlow.isInElseIf())
    declarer.declare(".ENDIF");
}

/// Makes the test's calls, and then a .IF or a .BREAK .IF that applies if it comes out as `when`.
void ConditionForms::openTest(bool when, TokenSpan test, RegisterSet live, bool breaks) {
  LineBuffer rest;
  hoisting.hoist(test, live, rest);
  TokenList tokens;
  LineBuffer buffer;
  expander.tokenize(rest.line(), tokens, buffer);
  Declarer::Statement statement(declarer);
  if (breaks)
    statement.add(".BREAK");
  if (when)
    statement.add(".IF", TokenSpan(tokens).drop_back());
  else
    statement.add(".IF", '!', '(', TokenSpan(tokens).drop_back(), ')');
  try {
    declarer.assemble(statement);
  } catch (const Error &error) {
    context.report(error); // and its block is open
  }
}

/// Handles a condition whose parts are joined by a doubled `mark`, or gives false.
bool ConditionForms::jumpIfJoined(char mark, bool when, TokenSpan tokens, RegisterSet live,
                                  const Identifier *target) {
  size_t split = findJoin(tokens, mark);
  if (split == tokens.size())
    return false;
  const bool deciding = mark == '|';
  Identifier *past = deciding == when ? nullptr : newLabel();
  for (; split + 1 < tokens.size(); split = findJoin(tokens, mark)) {
    const TokenSpan part = tokens.take_front(split);
    tokens = tokens.drop_front(split + 2);
    context.budget.charge(tokens.size() / 8);
    jumpIf(deciding, part, live | scanner.registersOf(tokens), past ? past : target);
  }
  jumpIf(when, tokens, live, target);
  if (past)
    out.placeLabel(past);
  return true;
}

/// `live` are the registers that later tests read.
void ConditionForms::jumpIf(bool when, TokenSpan tokens, RegisterSet live,
                            const Identifier *target) {
  if (tokens.empty())
    return context.report(msg::controlFlowSyntax);
  const Nesting nesting(depth);
  if (needsJumps(tokens, scanner.scan(tokens))) {
    if (jumpIfJoined('|', when, tokens, live, target) ||
        jumpIfJoined('&', when, tokens, live, target))
      return;
    if (tokens.front().is('!'))
      return jumpIf(!when, tokens.drop_front(), live, target);
    if (isParenthesised(tokens))
      return jumpIf(when, tokens.drop_front().drop_back(), live, target);
  }
  openTest(when, tokens, live);
  out.emit(Mnemonic::Jmp, out.named(target));
  declarer.declare(".ENDIF");
}

/// The chain falls through to what the directive does unconditionally, or jumps over it.
void ConditionForms::lowerToJumps(Keyword directive, TokenSpan condition) {
  const bool opensBlock = directive == Keyword::DotIf || directive == Keyword::DotElseIf;
  Identifier *past = newLabel();
  jumpIf(opensBlock || directive == Keyword::DotWhile, condition, {}, past);
  if (opensBlock)
    declarer.declare(".IF", int64_t{0});
  else
    declarer.declare(directive == Keyword::DotContinue ? ".CONTINUE" : ".BREAK");
  out.placeLabel(past);
  if (directive == Keyword::DotUntil)
    declarer.declare(".UNTIL", int64_t{0});
}

void ConditionForms::lower(Keyword directive, TokenSpan condition) {
  const bool isWhile = directive == Keyword::DotWhile;
  if (isWhile)
    declarer.declare(".WHILE", int64_t{1});
  else if (directive == Keyword::DotElseIf)
    declarer.declare(".ELSE");
  if (needsJumps(condition, scanner.scan(condition)))
    lowerToJumps(directive, condition);
  else
    openTest(!isWhile, condition, {}, /*breaks=*/isWhile);
  if (directive == Keyword::DotElseIf)
    controlFlow.markAsElseIf();
}

bool ConditionForms::assembleRefusingForms(Line line, const char *advice) {
  LineBuffer buffer;
  {
    const llvm::SaveAndRestore refused(directives.refusal, advice);
    expander.expand(line, buffer);
  }
  if (buffer.line() == line)
    return false;
  preprocessor.assembleLine(buffer.line());
  return true;
}

bool ConditionForms::assemble(Line line, ArrayRef<Token> tokens) {
  const Keyword directive = tokens.front().keyword;
  if (!within(directive, Keyword::DotIf, Keyword::DotContinue))
    return hoisting.assemble(line, tokens);
  const bool isUntil = directive == Keyword::DotUntil || directive == Keyword::DotUntilCxz;
  if (isUntil && controlFlow.isInContinuedRepeat())
    return assembleRefusingForms(line,
                                 ".CONTINUE would skip the call: write .WHILE 1 and .BREAK .IF");

  const TokenSpan condition =
      tokens.drop_front(tokens[1].is(Keyword::DotIf) ? 2 : 1).take_until([](const Token &token) {
        return token.is(TokenKind::End);
      });
  const Scan scan = scanner.scan(condition);
  const auto isText = [](const MacroCall &call) {
    return call.hasForm && isa<TextMacro>(call.tokens.front().meaning());
  };
  if (llvm::any_of(scan.calls, isText)) { // it may hold several tests
    LineBuffer buffer;
    expander.expand(line, buffer, Expander::Mode::TextMacrosOnly);
    preprocessor.assembleLine(buffer.line());
    return true;
  }
  const bool isMoved = directive == Keyword::DotWhile || directive == Keyword::DotElseIf;
  if (isMoved && !scan.hasForm())
    return assembleRefusingForms(line, "write the form in the condition itself, not in a macro");
  if (!isMoved &&
      (!scan.hasForm() || !needsJumps(condition, scan) || directive == Keyword::DotUntilCxz))
    return hoisting.assemble(line, tokens);
  lower(directive, condition);
  return true;
}

} // namespace omasm
