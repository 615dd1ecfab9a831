#include "Macro/BodyCollector.h"

#include "Lex/Characters.h"
#include "Macro/Conditionals.h"
#include "Macro/Messages.h"

namespace omasm {

MacroParameter BodyCollector::takeParameter(Line &text, Expander &expander) {
  Lexer lexer = context.lexer(text);
  Token token = lexer.next();
  if (!token.is(TokenKind::Name))
    Cursor(&token).reject();
  MacroParameter parameter{token.name->spelling()};
  text = skipBlanks(lexer.rest());
  if (!text.starts_with(":"))
    return parameter;

  lexer.next();
  token = lexer.next();
  text = lexer.rest();
  parameter.isRequired = token.spells("req");
  parameter.isVariadic = token.is(Keyword::VarArg);
  if (token.is('=')) {
    LineBuffer fallback;
    expander.takeTextItem(text, fallback);
    parameter.fallback = context.arena.copy(fallback.line());
  } else if (!parameter.isRequired && !parameter.isVariadic) {
    Cursor(&token).reject();
  }
  return parameter;
}

BodyCollector::Opening BodyCollector::openingOf(Line line) {
  const bool opensWithName = startsName(line.front());
  line.consume_front("%");
  Lexer lexer = context.lexer(line);
  Token first;
  lexer.next(first, input.reader().opening);
  const Line operand = skipBlanks(lexer.rest());
  return {opensWithName ? first.name : nullptr, blockKeyword(line, first.keyword, operand),
          operand};
}

Keyword BodyCollector::blockKeyword(Line line, Keyword first, Line operand) {
  if (first != Keyword::None && !operand.starts_with("&"))
    return first;
  // A label, or the name of a macro, may be pasted together or come from a function.
  Line rest = line.drop_front(findMarked(line, 0, markBlank));
  if (size_t colon = line.drop_back(rest.size()).rfind(':'); colon != StringRef::npos)
    return openingKeyword(context, line.substr(colon + 1));
  if (operand.starts_with(":"))
    return openingKeyword(context, operand.ltrim(": \t"));
  if (operand.starts_with("("))
    rest = line.substr(line.take_front(line.find_insensitive(" macro")).rfind(')') + 1);
  rest = skipBlanks(rest);
  const bool isMacro = findWordEnd(rest.begin()) == rest.begin() + strlen("macro") &&
                       rest.starts_with_insensitive("macro");
  return isMacro ? Keyword::Macro : first;
}

/// The length of the bracketed text that opens `text`; 0 if it is not closed.
static size_t bracketedLength(StringRef text, char close) {
  unsigned depth = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    depth += (text[at] == text.front()) - (text[at] == close);
    if (!depth)
      return at + 1;
    if (text[at] == '!')
      ++at;
    else if (isQuote(text[at]) && close == ')')
      at += std::max<size_t>(quotedLength(text.substr(at)), 1) - 1;
  }
  return 0;
}

/// Finds what ml takes for text when it stores a line: literals, the operands of ECHO and EQU, and
/// the arguments of the macros that it knows by then.
void BodyCollector::findTexts(Line line, SmallVectorImpl<StringRef> &texts) {
  for (bool isFirst = true; !(line = skipBlanks(line)).empty(); isFirst = false) {
    size_t length = line.front() == '<' ? bracketedLength(line, '>') : 0;
    if (!length) {
      if (line.front() == '<' || line.front() == '(') // the search for its end was in vain
        context.budget.chargeText(line.size() / 4);
      Lexer lexer = context.lexer(line);
      Token token = lexer.next();
      line = skipBlanks(lexer.rest());
      const auto *macro = dyn_cast_or_null<Macro>(token.meaning());
      if (within(token.keyword, Keyword::DotIf, Keyword::DotContinue))
        return;
      if (token.is(Keyword::Echo) || (token.is(Keyword::Equ) && !line.starts_with("<")) ||
          (isFirst && macro && !macro->isFunction) || (isFirst && token.is('%')))
        length = line.size();
      else if (calledFunction(macro, line))
        length = bracketedLength(line, ')');
    }
    if (length)
      texts.push_back(line.take_front(length));
    line = line.drop_front(length);
  }
}

/// In MASM 5.1, each level of nesting takes one & of a run, even where it replaces nothing.
Line BodyCollector::dropOneAmpersand(Line line, LineBuffer &buffer) const {
  auto isOwn = [&](StringRef word) {
    return llvm::any_of(names,
                        [&](StringRef name) { return context.identifiers.same(name, word); });
  };
  buffer.clear();
  for (size_t at = 0; (at = line.find("&&")) != StringRef::npos; line = line.substr(at + 2)) {
    const StringRef before = trailingWord(line.take_front(at));
    bool joins = !before.empty() || !leadingWord(line.substr(at + 2)).empty();
    bool drops = joins && !isOwn(before) && !isOwn(leadingWord(line.substr(at + 2)));
    buffer += line.take_front(at + 2 - drops);
  }
  buffer += line;
  return buffer.line();
}

/// MASM 5.1 programs write `&macro` and `&endm` within a macro. The & only separates.
static Line dropAmpersandOfBlock(Line line, LineBuffer &buffer) {
  const size_t at = line.rfind('&');
  if (at == StringRef::npos || (at != 0 && !isBlank(line[at - 1])))
    return line;
  const StringRef word = leadingWord(line.substr(at + 1));
  if (!word.equals_insensitive("macro") && !word.equals_insensitive("endm"))
    return line;
  buffer.clear();
  buffer += line.take_front(at);
  buffer += line.substr(at + 1);
  return buffer.line();
}

void BodyCollector::declareLocals(Line list, Body &body) {
  LineBuffer buffer;
  TokenList tokens;
  context.lexer(input.joinContinuation(list, buffer)).finish(tokens);
  for (const Token &token : tokens) {
    if (token.is(TokenKind::Name)) {
      names.push_back(token.name->spelling());
      ++body.localCount;
    } else if (!token.is(',') && !token.is(TokenKind::End)) {
      context.report(Error{msg::syntaxError, token.text().str(), token.text()});
      break;
    }
  }
}

/// Whether a line has one of the few characters that mean something else in text than in code.
static bool differsAsText(Line line) {
  const char *first = scanUntil(line.begin(), [](Block c) {
    return (c == '.') | (c == '!') | (c == '"') | (c == '\'') | (c == '\n') | (c == '\r') |
           (c == 0);
  });
  return first < line.end();
}

void BodyCollector::collect(ArrayRef<MacroParameter> parameters, Body &body, bool isMacro) {
  for (const MacroParameter &parameter : parameters)
    names.push_back(parameter.name);
  Location opening = context.origin.location;
  body.file = context.sources.frame(opening).file;
  unsigned inner = 0;
  bool returnsNothing = false;
  LineBuffer buffer;
  LineBuffer blockLine;
  for (Line line; input.next(line);) {
    if (line.empty())
      continue;
    if (context.settings.oldMacros && llvm::none_of(line, isQuote))
      line = dropAmpersandOfBlock(line, blockLine);
    if (inner && context.settings.oldMacros && llvm::none_of(line, isQuote))
      line = dropOneAmpersand(line, buffer);
    const auto [name, keyword, operand] = openingOf(line);
    if (keyword == Keyword::Comment) {
      input.skipCommentBlock(operand);
      continue;
    }
    if (keyword == Keyword::Local && body.entries().empty()) {
      declareLocals(operand, body);
      continue;
    }
    if (keyword == Keyword::EndM && inner) {
      --inner;
    } else if (keyword == Keyword::EndM) {
      if (returnsText && returnsNothing)
        context.report(msg::inconsistentExit);
      if (!context.sources.frame(opening).macro)
        body.ending = context.sources.keep(context.origin.location);
      if (input.readObserver)
        input.readObserver->collectedBody(opening, names, /*isClosed=*/true);
      return body.finish(names, context.identifiers.isCaseSensitive());
    }
    if (keyword == Keyword::ExitM && !inner) {
      returnsNothing |= operand.empty();
      returnsText |= !operand.empty();
    }
    context.budget.chargeText(names.size() * line.size() / 32); // each word meets each name
    inner += keyword == Keyword::Macro || opensRepeatBlock(keyword);
    LineBuffer joined;
    if (input.isContinued(line) && !isa_and_nonnull<Macro>(context.lexer(line).next().meaning()))
      line = input.joinContinuation(line, joined);
    SmallVector<StringRef> texts;
    if (!names.empty() && differsAsText(line))
      findTexts(line, texts);
    body.add(line, texts, context.origin.location.line, keyword, name);
  }
  if (input.readObserver)
    input.readObserver->collectedBody(opening, names, /*isClosed=*/false);
  if (isMacro) // ml counts one more line
    context.origin = {{opening.frame, context.origin.location.line + 1}, {}};
  throw Error{msg::unmatchedMacro,
              {},
              {},
              "the block that opens at line " + std::to_string(opening.line) + " has no ENDM"};
}

} // namespace omasm
