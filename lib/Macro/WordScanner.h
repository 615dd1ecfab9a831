// Finds the names in a text that a parameter or a text macro may replace.
#pragma once

#include "Lex/Characters.h"
#include "Lex/Line.h"

#include "llvm/ADT/StringExtras.h"

namespace omasm {

struct Word {
  StringRef text;
  size_t end = 0;
  // With an & on either side, which goes when the word is replaced.
  size_t joinedStart = 0;
  size_t joinedEnd = 0;

  explicit operator bool() const { return !text.empty(); }
};

class WordScanner {
public:
  /// Where & `joins`, it also exposes a word in a string, and digits hide no name after them.
  /// `splitsNumbers` asks for the latter alone.
  explicit WordScanner(bool joins, bool splitsNumbers = false)
      : joins(joins), splitsNumbers(joins || splitsNumbers) {}

  bool isInString() const { return quote; }

  /// Starts a stretch of text, as opposed to code, or ends one. In text, `!` hides the character
  /// after it, and a dot belongs to the name that follows.
  void readAsText(bool value) {
    isText = value;
    quote = '\0';
  }

  /// The first word from `at`. An & before `unused` has been taken by the previous word.
  Word next(Line text, size_t at, size_t unused) {
    while (at < text.size()) {
      // Digits and the characters that only part words are passed over at once.
      const size_t from = at;
      at = findMarked(text, at, [](Block c) {
        return markRange(c, '?', 'Z') | markRange(c, 'a', 'z') | (c == '_') |
               markRange(c, '!', '\'') | (c == '.');
      });
      if (at == text.size())
        break;
      if (!joins && startsName(text[at])) // it may be a letter within a number
        while (at != from && isDigit(text[at - 1]))
          --at;
      char c = text[at];
      if (!startsName(c) && !opensDottedName(text, at)) {
        at += isDigit(c) && !splitsNumbers   ? numberLength(text.substr(at))
              : c == '!' && isText && !quote ? 2
                                             : 1;
        if (isQuote(c) && (!quote || quote == c))
          quote = quote ? '\0' : c;
        continue;
      }
      size_t end = endOfWord(text, at + 1);
      bool joinsLeft = joins && at > unused && text[at - 1] == '&';
      bool joinsRight = joins && end < text.size() && text[end] == '&';
      if (!quote || joinsLeft || joinsRight)
        return {text.slice(at, end), end, at - joinsLeft, end + joinsRight};
      at = end;
    }
    return {};
  }

private:
  static size_t endOfWord(Line text, size_t at) {
    return findMarked(text, at, [](Block c) { return ~markName(c); });
  }

  bool opensDottedName(StringRef text, size_t at) const {
    return text[at] == '.' && at + 1 < text.size() && startsName(text[at + 1]) &&
           (isText || at == 0 || isBlank(text[at - 1]));
  }

  /// All of a number; but only the digits of what is none, such as @CatStr can paste together.
  static size_t numberLength(Line text) {
    StringRef word = text.take_front(endOfWord(text, 0));
    return llvm::all_of(word.drop_back(), llvm::isHexDigit) ? word.size()
                                                            : word.take_while(isDigit).size();
  }

  bool joins;
  bool splitsNumbers;
  bool isText = false;
  char quote = '\0';
};

} // namespace omasm
