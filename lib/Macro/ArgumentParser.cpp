#include "Macro/ArgumentParser.h"

#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"
#include "Lex/Numbers.h"
#include "Macro/Messages.h"

namespace omasm {
namespace {

void moveFront(Line &text, size_t count, SmallVectorImpl<char> &out) {
  appendLine(out, text.take_front(count));
  text = text.drop_front(count);
}

bool isBinaryOperator(const Token &token) {
  return token.is('+') || token.is('-') || token.is('*') || token.is('/') ||
         within(token.keyword, Keyword::Mod, Keyword::Ge);
}

/// Whether a letter follows the digits that open a word, as in 10h.
bool hasLetteredNumber(StringRef text) {
  bool isInName = false;
  bool isInNumber = false;
  for (const char c : text) {
    if (isInNumber && startsName(c))
      return true;
    isInNumber = isDigit(c) && !isInName;
    isInName = continuesName(c) && !isInNumber;
  }
  return false;
}

} // namespace

bool ArgumentParser::atEnd() {
  text = skipBlanks(text);
  return text.empty() || closesCall();
}

void ArgumentParser::finish() {
  if (inFunction && !text.consume_front(")"))
    fail(msg::missingParenthesis);
}

void ArgumentParser::takeAll(ArrayRef<MacroParameter> parameters, Arguments &arguments) {
  blanksSeparate = context.settings.oldMacros;
  for (const MacroParameter &parameter : parameters)
    take(parameter, arguments);
  if (!atEnd()) {
    if (!context.settings.masm51)
      context.report(msg::extraArguments);
    Arguments ignored;
    take({.isVariadic = true}, ignored);
  }
  finish();
}

/// How many of the next characters mean nothing to the parser.
size_t ArgumentParser::plainLength() const {
  const signed char blanksThrough = blanksSeparate ? ' ' : 0;
  return findMarked(text, 0, [blanksThrough](Block c) {
    const Block punctuation = markRange(c, '!', ')') & (c != '$');
    return punctuation | (c == ',') | (c == '<') | (c == '>') | (c <= blanksThrough);
  });
}

/// Takes an argument that has only such characters, as most have, and the comma after it.
bool ArgumentParser::takePlain(const MacroParameter &parameter, Arguments &arguments) {
  if (parameter.isVariadic)
    return false;
  text = skipBlanks(text);
  const size_t length = plainLength();
  const Line rest = text.drop_front(length);
  const bool hasComma = rest.starts_with(",");
  const bool isLast = rest.empty() || (rest.front() == ')' && inFunction && !parentheses);
  const bool mayBeBlank = !parameter.isRequired && parameter.fallback.empty();
  if ((length == 0 && !mayBeBlank) || (!hasComma && !isLast))
    return false;
  appendLine(arguments.buffer(), dropTrailingBlanks(text.take_front(length)));
  arguments.finishArgument();
  text = rest.drop_front(hasComma);
  return true;
}

void ArgumentParser::take(const MacroParameter &parameter, Arguments &arguments) {
  if (takePlain(parameter, arguments))
    return;
  SmallVectorImpl<char> &out = arguments.buffer();
  takeText(out);
  while (takeSeparator() && parameter.isVariadic && !closesCall()) {
    out.push_back(',');
    takeText(out);
  }
  if (arguments.pendingSize())
    return arguments.finishArgument();
  if (parameter.isRequired)
    fail(msg::missingArgument, parameter.name);
  context.budget.chargeText(parameter.fallback.size());
  arguments.add(parameter.fallback);
}

/// A comma or, in MASM 5.1, blanks alone.
bool ArgumentParser::takeSeparator() {
  return blanksSeparate ? Expander::takeComma(text) || !atEnd() : text.consume_front(",");
}

/// Takes the text up to a comma, without one level of angle brackets and without outer blanks.
void ArgumentParser::takeText(SmallVectorImpl<char> &out) {
  text = skipAnyBlanks(text);
  size_t kept = out.size();
  unsigned angles = 0;
  while (!text.empty()) {
    if (const size_t run = plainLength()) {
      const size_t blanks = angles ? 0 : run - dropTrailingBlanks(text.take_front(run)).size();
      const bool called = !angles && takeCall(run, out);
      if (!called)
        moveFront(text, run, out);
      if (called || blanks != run)
        kept = out.size() - (called ? 0 : blanks);
      if (kept > limits::textLength)
        fail(msg::lineTooLong);
      continue;
    }
    char c = text.front();
    if (!angles &&
        (c == ',' || (isBlank(c) && blanksSeparate) || (c == ')' && inFunction && !parentheses)))
      break;
    if (isQuote(c)) {
      if (!quotedLength(text))
        failAt(text, msg::missingQuote);
      moveFront(text, quotedLength(text), out);
    } else if (c == '%') {
      takeValue(out);
    } else if (c == '!') {
      text = text.drop_front();
      if (text.empty())
        out.push_back(' ');
      else
        moveFront(text, 1, out);
    } else if ((c == '<' && angles == 0) || (c == '>' && angles == 1)) {
      angles = c == '<' ? 1 : 0;
      text = text.drop_front();
    } else {
      if (angles)
        angles += (c == '<') - (c == '>');
      else if (inFunction)
        parentheses += (c == '(') - (c == ')');
      moveFront(text, 1, out);
    }
    if (angles || !isBlank(c))
      kept = out.size();
    if (kept > limits::textLength)
      fail(msg::lineTooLong);
  }
  out.truncate(kept);
  if (angles)
    context.report(msg::unclosedLiteral);
}

/// If the next `run` characters end with the name of a function that is called, takes them and the
/// call.
bool ArgumentParser::takeCall(size_t run, SmallVectorImpl<char> &out) {
  Line after = text.drop_front(run);
  if (!skipBlanks(after).starts_with("("))
    return false;
  const Line code = dropTrailingBlanks(text.take_front(run));
  const Line name = trailingWord(code);
  if (name.empty() || isDigit(name.front()))
    return false;
  const Macro *function = calledFunction(context.identifiers.internPadded(name)->symbol, after);
  if (!function)
    return false;
  appendLine(out, code.drop_back(name.size()));
  LineBuffer result;
  expander.callFunction(*function, after, result);
  appendLine(out, result.line());
  text = after;
  return true;
}

/// Takes `%name`, which gives a macro's text, or `%expression`, which gives a number.
void ArgumentParser::takeValue(SmallVectorImpl<char> &out) {
  text = text.drop_front();
  if (nothingFollows())
    fail(msg::missingMacroOperand);
  if (atEnd() || text.front() == ',' || text.front() == '>')
    return;
  LineBuffer value;
  bool isText = expander.takeMacro(text, value);
  Line rest = Expander::takeExpression(text);
  if (isText) {
    Lexer lexer = context.lexer(rest);
    for (Token token = lexer.next(); !token.is(TokenKind::End); token = lexer.next())
      isText &= !isBinaryOperator(token);
  }
  if (isText) { // what a function gave may name more macros
    LineBuffer expanded;
    expander.expand(value.line(), expanded, Expander::Mode::Argument);
    expander.expand(dropTrailingBlanks(rest), expanded, Expander::Mode::Argument);
    return llvm::append_range(out, expanded.line());
  }
  value += rest;
  if (hasLetteredNumber(value.line())) {
    LineBuffer written(value.line());
    value.clear();
    expander.expand(written.line(), value, Expander::Mode::Argument);
  }
  const Integer number = expander.evaluateInteger(value.line());
  if (number.isNegative)
    out.push_back('-');
  const auto magnitude = static_cast<uint32_t>(number.magnitude());
  llvm::append_range(out, formatNumber(magnitude, context.settings.dialect.radix));
}

} // namespace omasm
