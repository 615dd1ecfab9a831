#include "Code/DeferredStatements.h"

#include "Basic/Nesting.h"
#include "Code/Messages.h"

namespace omasm {

/// A word newer than ml 6.14 may yet turn out to be one of the program's names.
static bool mayBecomeName(const Token &token, Processor processor) {
  RegisterClass kind = token.reg().kind;
  if ((kind == RegisterClass::Mmx && processor.mmx) ||
      (kind == RegisterClass::Xmm && processor.xmm))
    return false;
  return token.isFreeName() && (token.reg() || token.keyword != Keyword::None);
}

static bool isWellFormed(Cursor tokens) {
  try {
    tokens.expectWellFormed();
    return true;
  } catch (const Error &) {
    return false;
  }
}

/// Whether an error can wait: it may be no more than a result of what is not yet known, or ml would
/// not report it yet.
bool DeferredStatements::canWait(const Error &error, Cursor tokens, const Evaluation &evaluation) {
  context.budget.noteMistake();
  if (error.message.isFatal() || error.message.has(msg::Definite) || !isWellFormed(tokens))
    return false;
  if (evaluation.certainty() != Certainty::Certain)
    return true;
  // ml64 reports these at once.
  if (error.message.has(msg::SecondPass) && evaluation.allowsForwardReferences() &&
      !evaluator.operators.isMl64())
    return true;
  for (; !tokens.atEnd(); tokens.take())
    if (mayBecomeName(*tokens, context.environment().processor))
      return true;
  return false;
}

/// Takes back what an attempt has emitted, and gives the size of that.
int32_t DeferredStatements::undo(const Attempt &start) {
  Section &section = *start.section;
  assert(section.fragments.size() <= start.fragments + 1 && "an action adds one fragment at most");
  int64_t size = int64_t{section.chunk.size()} - start.mark.size + section.shifts.back() -
                 section.shifts[start.fragments];
  section.chunk.truncate(start.mark);
  section.fragments.resize(start.fragments);
  section.shifts.resize(start.fragments + 1);
  return static_cast<int32_t>(size);
}

void DeferredStatements::defer(Cursor tokens, const Attempt &start, const Action &action) {
  int32_t size = undo(start);
  context.budget.keep(2 * (sizeof(DeferredStatement) + sizeof(Fragment)));
  DeferredStatement &statement =
      statements.emplace_back(captureTokens(evaluator, tokens), &action, start.section,
                              static_cast<uint32_t>(start.fragments));
  statement.chunk.isUninitialized = start.section->chunk.isUninitialized;
  statement.chunk.notesGaps = start.section->chunk.notesGaps;
  statement.chunk.isListed = start.section->chunk.isListed;
  Emitter::addFragment(*start.section, {.size = size, .deferred = &statement});
}

void DeferredStatements::bindScoped(size_t since) {
  for (DeferredStatement &statement : llvm::drop_begin(statements, since)) {
    for (Token *token = statement.captured.tokens; !token->is(TokenKind::End); ++token) {
      if (Symbol *symbol = token->meaning(); symbol && symbol->isScoped)
        token->bindTo(*symbol);
    }
  }
}

/// Copies tokens, replacing the text macros that were defined only after the statement was read.
void DeferredStatements::replaceLateText(const Token *tokens, TokenList &out, unsigned &depth) {
  Nesting nesting(depth);
  for (; !tokens->is(TokenKind::End); ++tokens) {
    const auto *macro = dyn_cast_or_null<TextMacro>(tokens->meaning());
    if (!macro || tokens->is(TokenKind::Bound)) {
      out.push_back(*tokens);
      if (tokens->is(TokenKind::Name)) // the program may have taken a contextual keyword
        out.back().keyword = tokens->name->keyword;
      continue;
    }
    StringRef text = context.textOf(*macro);
    TokenList replacement;
    Line kept = copyLine(text, context.arena.allocate<char>(text.size(), SourceFile::padding));
    context.lexer(kept).finish(replacement);
    context.budget.charge(replacement.size() / 2);
    lateText += kept.size() + SourceFile::padding;
    if (lateText > limits::textLength)
      fail(msg::lineTooLong);
    replaceLateText(replacement.data(), out, depth);
  }
  if (depth == 1)
    out.push_back(*tokens);
}

bool DeferredStatements::redo(DeferredStatement &statement, bool isFinal) {
  assert(evaluator.hasSourceEnded() && !emitter.isRedoing());
  context.origin = statement.captured.origin;
  context.restoreEnvironment(statement.captured.environment);
  Evaluation evaluation(evaluator, ForwardReferences::Refused);
  emitter.redo(&statement);
  bool succeeded = false;
  try {
    TokenList tokens;
    unsigned depth = 0;
    lateText = 0;
    replaceLateText(statement.captured.tokens, tokens, depth);
    effort += 8 * tokens.size();
    (*statement.action)(evaluation, Cursor(tokens.data()));
    statement.isSettled = evaluation.certainty() == Certainty::Certain;
    succeeded = evaluation.certainty() != Certainty::Unknown;
    if (isFinal && !succeeded && !context.diagnostics.failed())
      context.report(msg::unsettledLayout);
  } catch (const Error &error) {
    statement.isSettled =
        evaluation.certainty() == Certainty::Certain || error.message.has(msg::NamesUndefined);
    effort += uint64_t{8} * limits::stepsPerMistake;
    if (statement.isSettled || isFinal || error.message.isFatal())
      context.report(error);
  }
  emitter.redo(nullptr);
  return succeeded;
}

void DeferredStatements::resolve() {
  evaluator.endSource();
  for (DeferredStatement &statement : statements)
    redo(statement, /*isFinal=*/false);
}

void DeferredStatements::finish() {
  for (DeferredStatement &statement : statements)
    if (!statement.isSettled)
      redo(statement, /*isFinal=*/true);
}

} // namespace omasm
