#include "Server/Statement.h"

#include "Lex/Characters.h"
#include "Objects/DirectiveTable.h"

#include "llvm/ADT/ScopeExit.h"

namespace omasm::server {

static Line codeOf(Analysis &analysis, const SourceFile &file, uint32_t line) {
  const StringRef text = analysis.lineOf(file, line);
  if (text.empty() || analysis.trace.isComment(file, line))
    return text.take_front(0);
  return dropTrailingBlanks(text.take_front(codeLength(text)));
}

static bool isContinued(Line code) {
  return code.ends_with(",") || code.ends_with("\\") || code.ends_with("{");
}

Statement::Statement(Analysis &analysis, const SourceFile &file, uint32_t line)
    : analysis(analysis), file(file), lines{line, line} {
  constexpr uint32_t reach = 200;
  while (lines.first > 1 && line - lines.first < reach &&
         isContinued(codeOf(analysis, file, lines.first - 1)))
    --lines.first;
  while (lines.last - line < reach && isContinued(codeOf(analysis, file, lines.last)))
    ++lines.last;
  for (uint32_t each = lines.first; each <= lines.last; ++each) {
    const Line code = codeOf(analysis, file, each).rtrim('\\');
    if (code.empty())
      continue;
    analysis.context.lexer(code).finish(tokens);
    tokens.pop_back();
  }
  tokens.push_back({.start = analysis.textOf(file).end(), .kind = TokenKind::End});
  state = analysis.trace.stateAt(file, lines.first);
}

size_t Statement::countBefore(const char *at) const {
  const auto *after = llvm::partition_point(tokens, [&](const Token &t) { return t.start < at; });
  return std::min<size_t>(after - tokens.begin(), size());
}

std::optional<size_t> Statement::nameAt(const char *at) const {
  for (const auto [index, token] : llvm::enumerate(tokens))
    if (token.is(TokenKind::Name) && token.start <= at && at <= token.text().end())
      return index;
  return std::nullopt;
}

size_t Statement::head() const {
  size_t index = (*this)[0].is('%');
  if (!(*this)[index + 1].is(':') || (*this)[index].isClassicMnemonic())
    return index;
  return index + ((*this)[index + 2].is(':') ? 3 : 2);
}

bool Statement::has(Keyword keyword) const {
  return llvm::any_of(tokens, [&](const Token &token) { return token.is(keyword); });
}

bool Statement::takesText() const {
  return within((*this)[head()].keyword, Keyword::Comment, Keyword::Alias);
}

ArrayRef<Symbol *> Statement::scope() const {
  const auto found = analysis.trace.scopes.find(state.procedure);
  return found == analysis.trace.scopes.end() ? ArrayRef<Symbol *>() : ArrayRef(found->second);
}

SmallVector<const Trace::Block *, 2> Statement::blocks() const {
  SmallVector<const Trace::Block *, 2> found;
  const std::map<uint32_t, Trace::Block> &all = analysis.trace.of(file).blocks;
  for (const auto &[first, block] :
       llvm::reverse(llvm::make_range(all.begin(), all.upper_bound(lines.first))))
    if (block.lines.contains(lines.first))
      found.push_back(&block);
  return found;
}

const BuiltInDirective *Statement::objectWordAt(size_t index) const {
  const Token &token = (*this)[index];
  const bool isCalled = (*this)[index + 1].is('(');
  if (!analysis.trace.classes || !token.isFreeName() || (index != head() && !isCalled))
    return nullptr;
  const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
  if (token.meaning() && !(macro && macro->native))
    return nullptr;
  const Keyword next = (*this)[index + 1].keyword;
  if (definesData(next) && !(*this)[index + 2].is(Keyword::Ptr)) // a field that is called so
    return nullptr;
  for (const BuiltInDirective &word : builtInDirectives())
    if (word.name.equals_insensitive(token.text()) && (word.isForm() ? isCalled : index == head()))
      return &word;
  return nullptr;
}

bool Statement::opensCall(size_t index) const {
  const Token &token = (*this)[index];
  const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
  if (macro && macro->isFunction)
    return (*this)[index + 1].is('(');
  return index == head() && (macro || token.is(Keyword::Invoke) || objectWordAt(index));
}

std::optional<Statement::Call> Statement::callAround(size_t index) const {
  SmallVector<std::optional<Call>, 4> open(1); // one for each bracket that is open
  const auto callTo = [this](size_t callee, size_t firstArgument) {
    return Call{callee, {firstArgument}, objectWordAt(callee)};
  };
  const bool comparesInAngles =
      within((*this)[head()].keyword, Keyword::DotIf, Keyword::DotContinue);
  for (size_t at = head(); at < index; ++at) {
    const Token &token = (*this)[at];
    const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
    const bool isFunction = macro && macro->isFunction;
    if (opensCall(at) && isFunction) {
      open.push_back(callTo(at, at + 2));
      ++at;
    } else if (opensCall(at)) {
      open.back() = callTo(at, at + 1);
    } else if (token.is('(') || token.is('[') || (token.is('<') && !comparesInAngles)) {
      open.emplace_back();
    } else if (token.is(')') || token.is(']') || (token.is('>') && !comparesInAngles)) {
      open.truncate(std::max<size_t>(open.size() - 1, 1));
    } else if (token.is(',') && open.back()) {
      open.back()->arguments.push_back(at + 1);
    }
  }
  for (std::optional<Call> &call : llvm::reverse(open))
    if (call)
      return std::move(call);
  return std::nullopt;
}

/// ENDP has unhooked the procedure's names, so they are hooked again for the while.
std::optional<Value> Statement::evaluate(size_t first, size_t end) const {
  if (first >= end || end > size() || !state.environment)
    return std::nullopt;
  Context &context = analysis.context;
  SmallVector<std::pair<Identifier *, Symbol *>> hidden;
  for (Symbol *symbol : scope()) {
    hidden.emplace_back(symbol->name, symbol->name->symbol);
    symbol->name->symbol = symbol;
  }
  const auto restore = llvm::scope_exit([&] {
    for (const auto &[name, symbol] : llvm::reverse(hidden))
      name->symbol = symbol;
  });
  context.restoreEnvironment(state.environment);
  try {
    LineBuffer text(
        StringRef(tokens[first].start, tokens[end - 1].text().end() - tokens[first].start));
    LineBuffer expanded;
    TokenList expression;
    analysis.statements.preprocessor.expander.tokenize(text.line(), expression, expanded,
                                                       Expander::Mode::TextMacrosOnly);
    Cursor cursor(expression.data());
    const Value value = analysis.statements.evaluator.parse(cursor);
    return cursor.atEnd() ? std::optional(value) : std::nullopt;
  } catch (const Error &) {
    return std::nullopt;
  }
}

const Type *Statement::typeOf(size_t first, size_t end) const {
  const std::optional<Value> value = evaluate(first, end);
  if (!value)
    return nullptr;
  return value->isRegister ? state.environment->assumptions.typeOf(value->base) : value->type;
}

/// The operand is a chain of names and bracketed parts, as in `table[esi].first.` or `(T PTR x).`.
const Type *Statement::typeBefore(size_t dot) const {
  const auto closes = [this](size_t at) { return (*this)[at].is(']') || (*this)[at].is(')'); };
  const auto opens = [this](size_t at) { return (*this)[at].is('[') || (*this)[at].is('('); };
  size_t first = dot;
  while (first != 0) {
    --first;
    for (int depth = closes(first); depth != 0 && first != 0;) {
      --first;
      depth += closes(first) - opens(first);
    }
    const bool isIndexed = (*this)[first].is('[') && first > head() + 1 &&
                           (closes(first - 1) || (*this)[first - 1].isFreeName());
    if ((*this)[first - 1].is('.'))
      --first;
    else if (!isIndexed)
      break;
  }
  return typeOf(first, dot);
}

} // namespace omasm::server
