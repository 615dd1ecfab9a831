#include "Lex/Lexer.h"

#include "Lex/Characters.h"
#include "Lex/Lookalikes.h"
#include "Lex/Numbers.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

const char *skipDigits(const char *at) {
  while (isDigit(*at))
    ++at;
  return at;
}

/// From its decimal point.
const char *findRealEnd(const char *at) {
  at = skipDigits(at + 1);
  return (*at | 0x20) == 'e' ? skipDigits(at + 1 + (at[1] == '+' || at[1] == '-')) : at;
}

bool overflows(StringRef digits, unsigned radix) {
  uint64_t value = 0;
  return llvm::any_of(digits, [&](char c) {
    return __builtin_mul_overflow(value, radix, &value) ||
           __builtin_add_overflow(value, llvm::hexDigitValue(c), &value);
  });
}

/// The number that eight digits make, of which the lowest byte holds the first. Each step joins
/// neighbours, in lanes that are twice as wide.
uint64_t joinDigits(uint64_t digits, uint64_t radix) {
  const uint64_t pairs = (digits * radix + (digits >> 8)) & 0x00FF'00FF'00FF'00FF;
  const uint64_t fours = (pairs * (radix * radix) + (pairs >> 16)) & 0x0000'FFFF'0000'FFFF;
  return llvm::Lo_32(fours) * (radix * radix * radix * radix) + llvm::Hi_32(fours);
}

/// Of one to eight digits. Their low four bits are their values, less nine for a letter.
uint64_t valueOfDigits(const char *from, unsigned count, unsigned radix) {
  constexpr uint64_t inEachByte = 0x0101'0101'0101'0101;
  const uint64_t text = llvm::support::endian::read64le(from) << (64 - 8 * count);
  const uint64_t letters = (text >> 6) & inEachByte;
  return joinDigits((text & 0xF * inEachByte) + 9 * letters, radix);
}

} // namespace

[[gnu::always_inline]] inline const char *Lexer::lexName(const char *from, const char *to,
                                                         Token &token) {
  Identifier *name = identifiers.internPadded(StringRef(from, to - from));
  token.kind = TokenKind::Name;
  token.keyword = name->keyword;
  token.name = name;
  return to;
}

/// Nearly all numbers are up to eight decimal digits, or hexadecimal ones and an H. Those are read
/// without a loop, whose end the processor could not foresee. Gives null for any other.
[[gnu::always_inline]] inline const char *Lexer::lexShortNumber(const char *from,
                                                                Token &token) const {
  const Block text = blockAt(from);
  const Block decimal = markRange(text, '0', '9');
  const unsigned count = leadingRun(decimal | markRange(text | 0x20, 'a', 'f'));
  const bool isHex = (from[count] | 0x20) == 'h';
  const char *to = from + count + isHex;
  const unsigned zeros = count == 9 && *from == '0'; // which a letter needs before it
  const bool isDecimal = leadingRun(decimal) == count && dialect.radix == 10;
  if (count - zeros > 8 || !(isHex || isDecimal) || continuesName(*to) || *to == '.')
    return nullptr;
  token.kind = TokenKind::Integer;
  token.value = valueOfDigits(from + zeros, count - zeros, isHex ? 16 : 10);
  return to;
}

const char *Lexer::lexNumber(const char *from, Token &token) const {
  const char *to = findWordEnd(from);
  if (*to == '.' && skipDigits(from) == to) {
    token.kind = TokenKind::Real;
    return std::min(findWordEnd(findRealEnd(to)), end); // ml passes over a suffix, as in 1.5f
  }
  StringRef digits(from, to - from);
  unsigned radix = isDigit(digits.back())
                       ? dialect.radix
                       : takeRadixSuffix(digits, dialect.radix, dialect.oldSuffixes);
  uint64_t value = 0;
  unsigned largest = 0;
  for (char c : digits) {
    unsigned digit = llvm::hexDigitValue(c);
    largest = std::max(largest, digit);
    value = value * radix + digit;
  }
  token.kind = TokenKind::Integer;
  token.value = value;
  if (largest >= radix) [[unlikely]] {
    bool isReal =
        (digits.back() | 0x20) == 'r' && llvm::all_of(digits.drop_back(), llvm::isHexDigit);
    token.kind = isReal && digits.end() == to ? TokenKind::Real : TokenKind::Invalid;
  } else if (digits.size() > 16 && overflows(digits, radix)) [[unlikely]] {
    token.kind = TokenKind::WideInteger;
    token.value = dialect.radix;
  }
  return to;
}

[[gnu::always_inline]] inline const char *Lexer::lex(const char *from, Token &token) {
  from += isBlank(*from);
  if (isBlank(*from)) [[unlikely]] // headers line their columns up with long runs
    from = scanUntil(from, [](Block c) { return (c != ' ') & (c != '\t'); });
  token.keyword = Keyword::None;
  const char *to = nullptr;
  if (from >= end) {
    token.kind = TokenKind::End;
    from = end;
    to = end;
  } else if (char c = *from; startsName(c)) {
    to = lexName(from, findWordEnd(from), token);
  } else if (isMark(c)) {
    token.kind = static_cast<TokenKind>(c);
    to = from + 1;
  } else {
    to = isDigit(c) ? lexShortNumber(from, token) : nullptr;
    if (!to)
      return lexRare(from, token);
  }
  token.start = from;
  token.length = to - from;
  return to;
}

void Lexer::next(Token &token) { at = lex(at, token); }

bool Lexer::readToMacro(SmallVectorImpl<Token> &tokens) {
  const char *from = at;
  size_t count = tokens.size();
  for (;; tokens.reserve(2 * count)) {
    tokens.resize_for_overwrite(tokens.capacity());
    for (Token &token : MutableArrayRef(tokens).drop_front(count)) {
      from = lex(from, token);
      if (token.is(TokenKind::End) || token.mayExpand()) {
        at = from;
        tokens.truncate(&token + 1 - tokens.data());
        return !token.is(TokenKind::End);
      }
    }
    count = tokens.size();
  }
}

[[gnu::noinline]] const char *Lexer::lexRare(const char *from, Token &token) {
  if (!isDigit(*from) && *from != '.' && !isQuote(*from))
    return lexStray(from, token);
  const char *to = isDigit(*from) ? lexNumber(from, token)
                   : *from == '.' ? lexDot(from, token)
                                  : lexString(from, token);
  token.start = from;
  token.length = to - from;
  return to;
}

/// A literal keeps its no-break spaces, which are blanks if it is read as code.
[[gnu::noinline]] const char *Lexer::lexStray(const char *from, Token &token) {
  if (const char *next = skipAnyBlanks(StringRef(from, end - from)).begin(); next != from)
    return lex(next, token);
  const char *to = std::find_if(from + 1, end, [](char c) { return (c & 0xC0) != 0x80; });
  token.kind = TokenKind::Invalid;
  token.start = from;
  token.length = to - from;
  return to;
}

/// A dot selects a field, unless it stands apart and begins a directive or an allowed name.
const char *Lexer::lexDot(const char *from, Token &token) {
  bool attached = from != first && (continuesName(from[-1]) || from[-1] == ']' || from[-1] == ')');
  if (!attached && continuesName(from[1])) {
    const char *to = lexName(from, findWordEnd(from + 1), token);
    if (*token.name || token.name->symbol || dialect.dotNames)
      return to;
  }
  token.kind = static_cast<TokenKind>('.');
  return from + 1;
}

const char *Lexer::lexString(const char *from, Token &token) const {
  token.kind = TokenKind::String;
  char quote = *from;
  while (from != end && *from == quote) { // a doubled quote closes the string and opens it again
    size_t length = quotedLength(StringRef(from, end - from));
    if (!length) {
      token.kind = TokenKind::Invalid;
      return end;
    }
    from += length;
  }
  return from;
}

} // namespace omasm
