// The reserved words other than mnemonics: what they are, and how to look one up.
#pragma once

#include "Basic/LLVM.h"
#include "Basic/Machine.h"

namespace omasm {

enum class Keyword : uint8_t {
  None,
#define KEYWORD(name, spelling, reservation) name,
#include "Basic/Keywords.def"
};

constexpr bool within(Keyword word, Keyword first, Keyword last) {
  return word >= first && word <= last;
}
/// How far into its group a word is.
constexpr unsigned operator-(Keyword word, Keyword first) {
  return static_cast<unsigned>(word) - static_cast<unsigned>(first);
}

constexpr bool opensConditional(Keyword word) { return within(word, Keyword::If, Keyword::If2); }
constexpr bool isConditional(Keyword word) { return within(word, Keyword::If, Keyword::EndIf); }
constexpr bool opensRepeatBlock(Keyword word) {
  return within(word, Keyword::Repeat, Keyword::ForC);
}
constexpr bool readsText(Keyword word) { return within(word, Keyword::If, Keyword::Alias); }
constexpr bool namesText(Keyword word) { return within(word, Keyword::Macro, Keyword::SizeStr); }
constexpr bool followsName(Keyword word) { return within(word, Keyword::Proc, Keyword::EndS); }
constexpr bool definesData(Keyword word) { return within(word, Keyword::DB, Keyword::Zmmword); }
constexpr bool isTypeName(Keyword word) { return within(word, Keyword::Byte, Keyword::Far32); }
constexpr bool isDistance(Keyword word) { return within(word, Keyword::Near, Keyword::Far32); }
constexpr bool isLanguage(Keyword word) { return within(word, Keyword::C, Keyword::Basic); }

/// What the language reserves a word for. SHL and a few others are both keyword and mnemonic.
struct Reserved {
  Keyword keyword = Keyword::None;
  /// The word is newer than ml 6.14, so a program may take it for a name of its own.
  bool isContextual = false;
  Register reg;
  uint16_t mnemonic = 0; // an x86::Mnemonic

  explicit operator bool() const { return keyword != Keyword::None || reg || mnemonic; }
};

/// Finds a keyword or a register.
Reserved findReserved(StringRef lowerCaseName, Machine machine);
/// Finds one of the keywords that ml has and ml64 lacks, and that 64-bit code can ask for.
Keyword findHighLevelWord(StringRef lowerCaseName);
StringRef spelling(Register reg);
/// The usual spellings of a run of keywords.
ArrayRef<const char *> spellings(Keyword first, Keyword last);

} // namespace omasm
