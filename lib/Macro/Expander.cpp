#include "Macro/Expander.h"

#include "Lex/Numbers.h"
#include "Macro/Messages.h"
#include "Macro/WordScanner.h"

namespace omasm {
namespace {

/// The text that is still to be scanned. It lies at the end of its buffer, so that a replacement
/// can be put before it, and scanned in turn, without moving the rest.
class Unscanned {
public:
  explicit Unscanned(StringRef text) {
    buffer.resize_for_overwrite(buffer.capacity());
    std::fill_n(buffer.end() - SourceFile::padding, SourceFile::padding, '\0');
    prepend(text);
  }

  Line text() const { return {buffer.end() - SourceFile::padding - length, length}; }
  void keepLast(size_t count) { length = count; }

  void prepend(StringRef more) {
    size_t needed = length + more.size() + SourceFile::padding;
    if (needed > limits::textLength)
      fail(msg::lineTooLong);
    if (needed > buffer.size())
      buffer.insert(buffer.begin(),
                    std::max(needed, buffer.capacity()) - buffer.size() + buffer.size() / 2, '\0');
    length += more.size();
    llvm::copy(more, const_cast<char *>(text().data()));
  }

private:
  SmallVector<char, 512> buffer;
  size_t length = 0;
};

bool isReplaced(const Token &token, bool precedesParenthesis) {
  if (token.is(TokenKind::Invalid))
    return isDigit(*token.start);
  const Symbol *symbol = token.is(TokenKind::Name) ? token.name->symbol : nullptr;
  if (!symbol || symbol->kind > Symbol::Kind::Macro)
    return false;
  return isa<TextMacro>(symbol) || (cast<Macro>(symbol)->isFunction && precedesParenthesis);
}

} // namespace

/// Goes from left to right. A replacement is scanned again, together with the text after it, so a
/// text macro may give the name of a function whose arguments follow.
void Expander::expand(StringRef text, LineBuffer &out, Mode mode, size_t from) {
  Unscanned unscanned(text);
  // For each replacement that is being scanned, the length of the text after it.
  SmallVector<size_t, 16> open;
  WordScanner scanner(/*joins=*/mode == Mode::Percent, /*splitsNumbers=*/mode == Mode::Argument);
  LineBuffer result;
  for (Word word{.end = from}; (word = scanner.next(unscanned.text(), word.end, 0));) {
    Line all = unscanned.text();
    const Symbol *symbol = context.identifiers.internPadded(word.text)->symbol;
    const auto *textMacro = dyn_cast_or_null<TextMacro>(symbol);
    Line after = all.substr(word.end);
    const Macro *function = mode == Mode::TextMacrosOnly ? nullptr : calledFunction(symbol, after);
    if (!textMacro && !function)
      continue;

    while (!open.empty() && open.back() >= after.size() + word.text.size())
      open.pop_back();
    if (open.size() == limits::nesting)
      fail(msg::textNesting, word.text);
    out.appendLine(all.take_front(word.joinedStart));
    result.clear();
    if (function)
      callFunction(*function, after, result);
    const bool isJoined = mode == Mode::Percent && after.starts_with("&");
    after = after.drop_front(isJoined);
    StringRef replacement = function ? result.line() : context.textOf(*textMacro);
    context.budget.charge(!open.empty() + replacement.size() / limits::bytesPerStep);
    unscanned.keepLast(after.size());
    word = {};
    // On the line itself, the words on both sides of an & are replaced, each by itself.
    if (isJoined && open.empty() && !scanner.isInString() && !leadingWord(after).empty()) {
      const Nesting nesting(depth);
      expand(replacement, out, mode);
      continue;
    }
    open.push_back(after.size());
    unscanned.prepend(replacement);
  }
  out.appendLine(unscanned.text());
  if (open.empty())
    return;
  // A replacement may bring a comment, or the backslash that continues a line.
  Line more;
  if (mode != Mode::Plain)
    return;
  Line whole = out.line();
  if (findMarked(whole, 0, [](Block c) { return c == ';'; }) != whole.size()) {
    whole = whole.take_front(codeLength(whole));
    out.truncate(whole.size());
  }
  const bool continues = whole.ends_with("\\") && !open.back();
  if (continues)
    memo.spoil();
  if (continues && input.next(more)) {
    Nesting nesting(depth);
    out.truncate(out.size() - 1);
    expand(more, out, mode);
  }
}

bool Expander::needsExpansion(ArrayRef<Token> tokens) {
  return llvm::any_of(tokens, [](const Token &token) {
    return token.mayExpand() && isReplaced(token, (&token)[1].is('('));
  });
}

std::optional<size_t> Expander::lexUntilReplaced(Line text, Lexer &lexer, TokenList &tokens) {
  const auto replaces = [text](const Token &token) {
    const StringRef after = text.substr(token.text().end() - text.begin());
    return isReplaced(token, skipBlanks(after).starts_with("("));
  };
  for (const Token &token : tokens)
    if (token.mayExpand() && replaces(token))
      return token.start - text.begin();
  while (lexer.readToMacro(tokens))
    if (replaces(tokens.back()))
      return tokens.back().start - text.begin();
  return std::nullopt;
}

void Expander::tokenize(Line text, TokenList &tokens, LineBuffer &buffer, Mode mode) {
  assert(tokens.empty());
  Lexer lexer = context.lexer(text);
  const std::optional<size_t> replaced = lexUntilReplaced(text, lexer, tokens);
  if (!replaced)
    return;
  expand(text, buffer, mode, *replaced);
  tokens.clear();
  context.lexer(buffer.line()).finish(tokens);
}

Integer Expander::evaluateAfresh(Line text) {
  TokenList tokens;
  Lexer lexer = context.lexer(text);
  const std::optional<size_t> replaced = lexUntilReplaced(text, lexer, tokens);
  if (!replaced)
    return evaluateTokens(tokens);
  LineBuffer buffer;
  expand(text, buffer, Mode::Plain, *replaced);
  const Line expanded = buffer.line();
  return memo.expandedExpression(expanded, [&] {
    tokens.clear();
    context.lexer(expanded).finish(tokens);
    return evaluateTokens(tokens);
  });
}

Integer Expander::evaluateTokens(const TokenList &tokens) {
  Cursor cursor(tokens.data());
  try {
    const Integer value = host.evaluate(cursor);
    cursor.expectEnd();
    return value;
  } catch (const Error &) {
    Cursor(tokens.data()).expectWellFormed();
    if (const Token *mark = llvm::find_if(tokens, [](Token t) { return t.is('=') || t.is('>'); });
        mark != tokens.end())
      throw Error{msg::syntaxError, mark->text().str(), mark->text(),
                  "constants are compared with EQ, NE, LT, LE, GT and GE; run-time tests need .IF"};
    throw;
  }
}

Line Expander::takeExpression(Line &text) {
  const auto matters = [](Block c) {
    return markRange(c, '!', ')') | (c == ',') | (c == '<') | (c == '>');
  };
  size_t end = findMarked(text, 0, matters);
  for (int depth = 0; end < text.size() && (depth > 0 || text[end] != ',');
       end = findMarked(text, end + 1, matters)) {
    depth += (text[end] == '(' || text[end] == '<') - (text[end] == ')' || text[end] == '>');
    if (depth < 0 || (!depth && (text[end] == '!' || text[end] == '%')))
      break;
    if (isQuote(text[end]))
      end += std::max<size_t>(quotedLength(text.substr(end)), 1) - 1;
  }
  const Line expression = text.take_front(end);
  text = text.drop_front(end);
  return expression;
}

void Expander::takeLiteral(Line &text, LineBuffer &out) {
  assert(text.starts_with("<"));
  size_t copied = 1;
  unsigned depth = 1;
  const auto matters = [](Block c) { return (c == '!') | (c == '<') | (c == '>'); };
  for (size_t at = findMarked(text, 1, matters); at < text.size();
       at = findMarked(text, at + 1, matters)) {
    char c = text[at];
    if (c == '!') {
      out.appendLine(text.slice(copied, at));
      ++at; // the next character is copied, whatever it is
      copied = at;
    } else if (c == '<') {
      ++depth;
    } else if (c == '>' && depth > 1) {
      --depth;
    } else if (c == '>') {
      out.appendLine(text.slice(copied, at));
      text = text.drop_front(at + 1);
      return;
    }
  }
  failAt(text, msg::missingAngleBracket);
}

void Expander::callFunction(const Macro &function, Line &text, LineBuffer &out) {
  text = skipBlanks(text);
  assert(text.starts_with("("));
  text = text.drop_front();
  caller.call(function, text, out);
}

bool Expander::takeMacro(Line &text, LineBuffer &out) {
  Lexer lexer = context.lexer(text);
  Token name = lexer.next();
  Line after = lexer.rest();
  if (const auto *macro = dyn_cast_or_null<TextMacro>(name.meaning())) {
    context.budget.chargeText(macro->length);
    expand(context.textOf(*macro), out);
  } else if (const Macro *function = calledFunction(name.meaning(), after)) {
    callFunction(*function, after, out);
  } else {
    return false;
  }
  text = after;
  return true;
}

void Expander::takeTextItem(Line &text, LineBuffer &out) {
  text = skipBlanks(text);
  if (text.starts_with("<"))
    return takeLiteral(text, out);
  if (text.consume_front("%")) {
    const auto number = static_cast<uint32_t>(takeNumber(text)); // unlike in an argument, no sign
    out += formatNumber(number, context.settings.dialect.radix);
    return;
  }
  if (takeMacro(text, out)) {
    text = text.drop_until([](char c) { return c == ','; }); // as ml does
    return;
  }
  Token token = context.lexer(text).next();
  if (token.is(TokenKind::End) || token.is(TokenKind::Invalid))
    Cursor(&token).reject();
  if (token.isFreeName() && !token.meaning())
    context.failUndefined(token.text());
  failAt(token.text(), msg::textItemRequired);
}

bool Expander::takeComma(Line &text) {
  text = skipBlanks(text);
  return text.consume_front(",");
}

void Expander::expectComma(Line &text) {
  if (!takeComma(text))
    fail(msg::syntaxError, "a comma must come between the operands");
}

void Expander::expectEnd(Line text) {
  if (text.empty())
    return;
  Token token = context.lexer(text).next();
  Cursor(&token).expectEnd();
}

} // namespace omasm
