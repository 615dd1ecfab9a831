#include "Lex/Token.h"

#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

/// ml ends a number at the first letter that is no hexadecimal digit, and reads the rest as a name.
bool runsIntoName(StringRef number) {
  StringRef digits = number.take_while(llvm::isHexDigit);
  StringRef rest = number.drop_front(digits.size());
  if (!rest.empty() && StringRef("hoqty").contains(llvm::toLower(rest.front())))
    return rest.size() > 1;
  return !rest.empty() && llvm::all_of(digits, isDigit);
}

[[noreturn]] void rejectNumber(StringRef text) {
  std::string note;
  if (StringRef digits = text;
      digits.consume_front_insensitive("0x") || llvm::all_of(digits, llvm::isHexDigit))
    note = (Twine("in hexadecimal, write ") +
            (digits.empty() || !isDigit(digits.front()) ? "0" : "") + digits + "h")
               .str();
  throw Error{runsIntoName(text) ? msg::missingOperator : msg::nondigitInNumber, text.str(), text,
              note};
}

} // namespace

size_t Cursor::takeChoice(ArrayRef<StringRef> lowerCaseWords) {
  for (auto [index, word] : llvm::enumerate(lowerCaseWords))
    if (acceptWord(word))
      return index;
  reject();
}

StringRef Cursor::takeBracketedText() {
  const char *open = at->start;
  expect('<');
  for (unsigned depth = 1; depth; ++at) {
    if (atEnd())
      fail(msg::missingAngleBracket);
    depth += at->is('<') - at->is('>');
  }
  return {open + 1, static_cast<size_t>(at[-1].start - open - 1)};
}

void Cursor::reject() const {
  StringRef text = at->text();
  if (atEnd())
    failAt(text, msg::syntaxError, "unexpected end of line");
  if (at->is('|'))
    throw Error{msg::invalidCharacter, "|", text, "the operator that combines bits is OR"};
  if (at->is('\\'))
    failAt(text, msg::strayBackslash);
  if (at->is(TokenKind::Name) && *at->name)
    throw Error{msg::syntaxError, text.str(), text, "'" + text.str() + "' is a reserved word"};
  if (!at->is(TokenKind::Invalid))
    failAt(text, msg::syntaxError, text);
  if (isQuote(text.front()))
    failAt(text, msg::missingQuote);
  if (isDigit(text.front()))
    rejectNumber(text);
  throw invalidCharacterAt(text);
}

void Cursor::expectWellFormed() const {
  bool compares = within(at->keyword, Keyword::DotIf, Keyword::DotContinue);
  SmallVector<const Token *> open;
  for (Cursor scan = *this; !scan.atEnd(); scan.take()) {
    bool isLiteral = !open.empty() && open.back()->is('<');
    if (scan->is('{') || (scan->is('<') && !compares))
      open.push_back(scan.at);
    else if (!open.empty() && scan->is(isLiteral ? '>' : '}'))
      open.pop_back();
    else if (scan->is('}'))
      failAt(scan->text(), msg::missingAngleBracket);
    else if (scan->is(TokenKind::Invalid) ? !isDigit(*scan->start) || !runsIntoName(scan->text())
                                          : scan->is('\\') || (scan->is('|') && !compares))
      scan.reject();
  }
  if (!open.empty())
    failAt(open.front()->text(), msg::missingAngleBracket);
}

} // namespace omasm
