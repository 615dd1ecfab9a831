#include "Lex/LineScanner.h"

#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

/// Line ends, other controls than a tab, and what is not ASCII.
Block markUnprintable(Block c) { return (c < ' ') & (c != '\t'); }

const char *findLineEnd(const char *at) {
  return scanUntil(at, [](Block c) { return (c == '\n') | (c == '\r') | (c == 0); });
}

/// In these lines a `<` compares, and opens no literal.
bool isRunTimeCondition(StringRef code) {
  return llvm::any_of(std::array{".if", ".elseif", ".while", ".until"},
                      [&](StringRef word) { return code.contains_insensitive(word); });
}

/// Finds where a line's comment starts, and reports each no-break space outside strings and
/// literals.
template <class Visit> size_t scanCode(StringRef line, Visit atNoBreakSpace) {
  size_t afterLastClose = line.rfind('>') + 1;
  unsigned angles = 0;
  size_t searched = 0;
  for (size_t index = 0; index < line.size(); ++index) {
    char c = line[index];
    if (isQuote(c)) {
      // In a literal, a quote may be a character like any other, as in <">.
      size_t length = std::max<size_t>(quotedLength(line.substr(index)), 1);
      bool isAlone = angles && line[index - 1] == '<' && line.substr(index + 1).starts_with("> ");
      if (!angles || (index + length < afterLastClose && !isAlone))
        index += length - 1;
    } else if (c == '<') {
      angles += index < afterLastClose;
    } else if (c == '>') {
      angles -= angles != 0;
    } else if (c == '!' && angles) {
      ++index;
    } else if (c == ';') {
      if (!angles || index >= afterLastClose || isRunTimeCondition(line.slice(searched, index)))
        return index;
      searched = index;
    } else if (!llvm::isASCII(c) && !angles) {
      if (size_t width = noBreakSpaceWidth(line, index)) {
        atNoBreakSpace(index, width);
        index += width - 1;
      }
    }
  }
  return line.size();
}

/// A no-break space between two words of the operands may be a part of a macro's argument, where ml
/// keeps it. If it is read as code after all, the lexer takes it for a blank.
bool mayBeInArgument(StringRef line, size_t space, size_t width) {
  const StringRef before = line.take_front(space);
  const StringRef after = line.substr(space + width);
  return !before.empty() && continuesName(before.back()) && !leadingWord(after).empty() &&
         llvm::any_of(before.ltrim(" \t%"), isBlank);
}

} // namespace

size_t codeLength(StringRef line) {
  if (!line.contains(';'))
    return line.size();
  return scanCode(line, [](size_t, size_t) {});
}

/// Most lines are plain ASCII with no continuation, and are a slice of the file. The
/// rest go to scanWithCare().
bool LineScanner::next(Line &line) {
  if (at == end)
    return false;
  start = at;
  linesBefore = linesRead;
  const char *stop = at;
  for (;;) {
    stop = scanUntil(stop, [](Block c) {
      return markUnprintable(c) | markRange(c, ';', '<') | (c == '"') | (c == '\'') | (c == '\\');
    });
    if (!isQuote(*stop))
      break;
    auto quote = static_cast<signed char>(*stop);
    const char *close =
        scanUntil(stop + 1, [&](Block c) { return (c == quote) | ((c >= 0) & (c <= '\r')); });
    if (*close != quote)
      break;
    stop = close + 1;
  }
  // A literal matters only if it may hide a comment, a continuation or a no-break space.
  if (*stop == '<') {
    const char *next =
        scanUntil(stop, [](Block c) { return markUnprintable(c) | (c == ';') | (c == '\\'); });
    stop = *next == ';' ? stop : next;
  }
  if (*stop != ';' && *stop != '\n' && *stop != '\r' && stop != end) {
    line = scanWithCare();
    return true;
  }
  line = trimBlanks(StringRef(at, stop - at));
  at = stop;
  takePhysicalLine();
  return true;
}

StringRef LineScanner::takePhysicalLine() {
  const char *from = at;
  if (*at != '\n' && *at != '\r')
    at = findLineEnd(at);
  StringRef physical(from, at - from);
  if (at != end)
    at = skipLineEnd(at);
  ++linesRead;
  return physical;
}

/// Whether a string or a literal is still open at the end of `code`.
static bool endsInText(StringRef code) {
  unsigned angles = 0;
  while (!code.empty()) {
    const char c = code.front();
    const size_t length = isQuote(c) ? quotedLength(code) : 1;
    if (length == 0)
      return true;
    angles += (c == '<') - (c == '>' && angles);
    code = code.drop_front(length);
  }
  return angles != 0;
}

/// As in ml, a continuation drops the next line's indent and adds nothing to a text. In code it
/// still parts two words.
Line LineScanner::scanWithCare() {
  const auto inWord = [](char c) { return continuesName(c) || isQuote(c) || c == '.'; };
  joined.clear();
  StringRef physical = takePhysicalLine();
  for (;;) {
    const size_t before = joined.size();
    const bool continues = appendCode(physical);
    if (!continues || at == end)
      return trimBlanks(joined.line());
    physical = skipAnyBlanks(takePhysicalLine());
    const StringRef code = joined.line().drop_front(before);
    if (!code.empty() && !physical.empty() && inWord(code.back()) && inWord(physical.front()) &&
        !endsInText(code))
      joined += ' ';
  }
}

/// Appends the part of a line before its comment, and tells whether the next line continues it.
bool LineScanner::appendCode(StringRef physical) {
  size_t before = joined.size();
  size_t copied = 0;
  size_t length = scanCode(physical, [&](size_t space, size_t width) {
    if (mayBeInArgument(physical, space, width))
      return;
    joined += physical.slice(copied, space);
    joined += ' ';
    copied = space + width;
  });
  joined += physical.slice(copied, length);
  StringRef code = dropTrailingBlanks(joined.line().drop_front(before));
  bool continues = code.consume_back("\\");
  joined.truncate(before + code.size());
  return continues;
}

bool LineScanner::skipCommentBlock(Line operand) {
  // The delimiter may be a semicolon or a backslash, so go back to the text as it was typed, unless
  // the directive came from a text macro.
  size_t word = typed().find_insensitive("comment");
  if (word != StringRef::npos) {
    operand = skipAnyBlanks(StringRef(start, end - start).substr(word + strlen("comment")));
    at = start;
    linesRead = linesBefore;
  }
  const char *from = word == StringRef::npos ? at : operand.begin() + !operand.empty();
  size_t close =
      operand.empty() ? StringRef::npos : StringRef(from, end - from).find(operand.front());
  while (at < (close == StringRef::npos ? end : from + close + 1))
    takePhysicalLine();
  return close != StringRef::npos;
}

} // namespace omasm
