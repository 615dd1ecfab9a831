#include "Macro/ArgumentParser.h"

#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"
#include "Lex/Numbers.h"
#include "Macro/Messages.h"

namespace omasm {
namespace {

void moveFront(Line &text, size_t count, SmallVectorImpl<char> &out) {
  out.append(text.begin(), text.begin() + count);
  text = text.drop_front(count);
}

bool isBinaryOperator(const Token &token) {
  return token.is('+') || token.is('-') || token.is('*') || token.is('/') ||
         within(token.keyword, Keyword::Mod, Keyword::Ge);
}

} // namespace

bool ArgumentParser::atEnd() {
  text = skipBlanks(text);
  return text.empty() || (inFunction && !parentheses && text.front() == ')');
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

void ArgumentParser::take(const MacroParameter &parameter, Arguments &arguments) {
  SmallVectorImpl<char> &out = arguments.buffer();
  takeText(out);
  while (takeSeparator() && parameter.isVariadic && !nothingFollows()) {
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
    char c = text.front();
    if (!angles &&
        (c == ',' || (isBlank(c) && blanksSeparate) || (c == ')' && inFunction && !parentheses)))
      break;
    if (continuesName(c) && !angles) {
      takeName(out);
    } else if (isQuote(c)) {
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

void ArgumentParser::takeName(SmallVectorImpl<char> &out) {
  StringRef word = leadingWord(text);
  moveFront(text, word.size(), out);
  if (isDigit(word.front()) || !skipBlanks(text).starts_with("("))
    return;
  if (const Macro *function =
          calledFunction(context.identifiers.internPadded(word)->symbol, text)) {
    out.truncate(out.size() - word.size());
    LineBuffer result;
    expander.callFunction(*function, text, result);
    llvm::append_range(out, result.line());
  }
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
    expander.expand(value.line(), expanded);
    expander.expand(dropTrailingBlanks(rest), expanded);
    return llvm::append_range(out, expanded.line());
  }
  value += rest;
  const Integer number = expander.evaluateInteger(value.line());
  if (number.isNegative)
    out.push_back('-');
  const auto magnitude = static_cast<uint32_t>(number.magnitude());
  llvm::append_range(out, formatNumber(magnitude, context.settings.dialect.radix));
}

} // namespace omasm
