#include "Objects/CallHoisting.h"

#include "Lex/Characters.h"
#include "Objects/Messages.h"

#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

void CallHoisting::beforeEndIf() {
  while (controlFlow.isInElseIf())
    declarer.declare(".ENDIF");
}

/// Runs the forms of a condition, and gives the tokens that are left.
void CallHoisting::expandCondition(Line condition, TokenList &tokens, LineBuffer &buffer) {
  TokenList written;
  context.lexer(condition).finish(written);
  LineBuffer rest;
  const bool isHoisted = hoist(condition, written, rest);
  expander.expand(isHoisted ? rest.line() : condition, buffer);
  context.lexer(buffer.line()).finish(tokens);
  tokens.pop_back();
}

bool CallHoisting::assembleCondition(Line line, Keyword directive) {
  const Line condition = skipBlanks(line.substr(1 + leadingWord(line.drop_front()).size()));
  TokenList tokens;
  LineBuffer buffer;
  expander.tokenize(condition, tokens, buffer, Expander::Mode::TextMacrosOnly);
  const bool hasForm = directives.containsForm(tokens);
  tokens.clear();
  buffer.clear();

  if (hasForm && directive == Keyword::DotWhile) {
    declarer.declare(".WHILE", int64_t{1});
    expandCondition(condition, tokens, buffer);
    declarer.declare(".BREAK", ".IF", '!', '(', TokenSpan(tokens), ')');
    return true;
  }
  if (hasForm && directive == Keyword::DotElseIf) {
    declarer.declare(".ELSE");
    expandCondition(condition, tokens, buffer);
    try {
      declarer.declare(".IF", TokenSpan(tokens));
    } catch (const Error &error) {
      context.report(error); // and its block is open
    }
    controlFlow.markAsElseIf();
    return true;
  }
  { // A macro function may still hold a form.
    const bool isUntil = directive != Keyword::DotWhile && directive != Keyword::DotElseIf;
    const llvm::SaveAndRestore refused(
        directives.refusal, isUntil ? ".CONTINUE would skip the call: write .WHILE 1 and .BREAK .IF"
                                    : "write the form in the condition itself, not in a macro");
    expander.expand(line, buffer);
  }
  if (buffer.line() == line)
    return false;
  preprocessor.assembleLine(buffer.line());
  return true;
}

/// Finds a line's forms, and the registers that it names outside them. Gives false if a macro may
/// hold more, or if one is not closed.
bool CallHoisting::findCalls(ArrayRef<Token> tokens, HoistedCalls &calls,
                             RegisterSet &named) const {
  for (size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Token &token = tokens[at];
    const BuiltInDirective *form = directives.formOf(token);
    const bool isCalled = tokens[at + 1].is('(');
    if (!form && isCalled && isa_and_nonnull<Macro>(token.meaning()))
      return false;
    if (const auto *text = dyn_cast_or_null<TextMacro>(token.meaning());
        text && context.textOf(*text).contains('$'))
      return false;
    named |= token.reg();
    if (!form || !isCalled)
      continue;
    const size_t length = findClosing(tokens.drop_front(at + 1)) + 2;
    if (at + length >= tokens.size())
      return false;
    calls.push_back({form, tokens.slice(at, length), context.wordRegister(form->result)});
    at += length - 1;
  }
  return true;
}

/// The last plain result stays in the result register. Earlier ones take the other scratch
/// registers, but for those that the line names. Gives false if there are too few.
bool CallHoisting::assignHolders(HoistedCalls &calls, RegisterSet named) const {
  const ArrayRef<Register> others = stack.scratch.drop_front();
  RegisterSet taken = named & RegisterSet(others);
  for (HoistedCall &call : llvm::reverse(calls)) {
    const bool isPlain = call.holder == stack.scratch.front();
    for (const Register other : llvm::reverse(others))
      if (isPlain && taken.contains(call.holder))
        call.holder = other;
    if (taken.contains(call.holder))
      return false;
    taken |= call.holder;
  }
  return true;
}

/// Gives false for a line that this cannot serve, whose forms then refuse each other.
bool CallHoisting::hoistSeveral(Line line, ArrayRef<Token> tokens, LineBuffer &rest) {
  HoistedCalls calls;
  RegisterSet named;
  if (!findCalls(tokens, calls, named) || calls.size() < 2 || !assignHolders(calls, named))
    return false;

  const Register result = stack.scratch.front();
  const llvm::SaveAndRestore depth(stack.depth);
  const auto waits = [&](const HoistedCall &call) {
    return call.form->result == result.number && &call != &calls.back();
  };
  const char *copied = line.begin();
  for (const HoistedCall &call : calls) {
    directives.runForm(*call.form, call.tokens.drop_front(2).drop_back());
    if (waits(call))
      stack.pushWord(result);
    rest += StringRef(copied, call.tokens.front().start - copied);
    rest += spelling(call.holder);
    copied = call.tokens.back().start + 1;
  }
  for (const HoistedCall &call : llvm::reverse(calls))
    if (waits(call))
      stack.popWord(call.holder);
  rest += StringRef(copied, line.end() - copied);
  return true;
}

/// A macro function may hide a form, which shows only in what the line becomes.
bool CallHoisting::hoistHidden(Line line, ArrayRef<Token> tokens, LineBuffer &rest) {
  const Register result = stack.scratch.front();
  const auto isFunction = [](const Token &token) {
    return isa_and_nonnull<Macro>(token.meaning());
  };
  const auto isForm = [&](const Token &token) { return directives.formOf(token); };
  const auto isResult = [&](const Token &token) { return token.reg() == result; };
  if (llvm::count_if(tokens, isFunction) < 2 || llvm::count_if(tokens, isForm) > 1)
    return false;
  const unsigned formsBefore = directives.formsRun;
  expander.expand(line, rest);
  TokenList expanded;
  context.lexer(rest.line()).finish(expanded);
  if (directives.formsRun - formsBefore > 1 &&
      llvm::count_if(expanded, isResult) - llvm::count_if(tokens, isResult) > 1)
    context.report({msg::formOutOfOrder,
                    ("two results would both be in " + spelling(result)).str(),
                    {},
                    "make the earlier call on a line of its own"});
  return rest.line() != line;
}

/// Runs a line's forms if they need care, and then gives the line with registers in their places.
bool CallHoisting::hoist(Line line, ArrayRef<Token> tokens, LineBuffer &rest) {
  return hoistSeveral(line, tokens, rest) || hoistHidden(line, tokens, rest);
}

bool CallHoisting::assemble(Line line, ArrayRef<Token> tokens) {
  const Keyword first = tokens.front().keyword;
  const bool isUntil = first == Keyword::DotUntil || first == Keyword::DotUntilCxz;
  if (first == Keyword::DotWhile || first == Keyword::DotElseIf ||
      (isUntil && controlFlow.isInContinuedRepeat()))
    return assembleCondition(line, first);
  LineBuffer rest;
  if (!hoist(line, tokens, rest))
    return false;
  preprocessor.assembleLine(trimBlanks(rest.line()));
  return true;
}

} // namespace omasm
