#include "Lex/Lookalikes.h"

#include "Lex/Characters.h"
#include "Lex/Messages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

namespace omasm {
namespace {

/// A character of UTF-8, or else one byte.
struct Character {
  explicit Character(StringRef rest) {
    const auto *at = rest.bytes_begin();
    isByte = llvm::convertUTF8Sequence(&at, rest.bytes_end(), &code, llvm::strictConversion);
    code = isByte ? *rest.bytes_begin() : code;
    text = rest.take_front(isByte ? 1 : at - rest.bytes_begin());
  }

  /// Null unless it is a lookalike. A byte is taken as Windows-1252 has it.
  const char *describe() const {
    if (isByte ? code == 0x82 || code == 0x91 || code == 0x92 : code >= 0x2018 && code <= 0x201B)
      return "a typographic single quote; type ' instead";
    if (isByte ? code == 0x84 || code == 0x93 || code == 0x94 : code >= 0x201C && code <= 0x201F)
      return "a typographic double quote; type \" instead";
    if (isByte ? code == 0x96 || code == 0x97
               : (code >= 0x2010 && code <= 0x2015) || code == 0x2212)
      return "a typographic dash; type - instead";
    return nullptr;
  }

  StringRef text;
  llvm::UTF32 code = 0;
  bool isByte;
};

} // namespace

Error invalidCharacterAt(StringRef text) {
  const Character character(text);
  Error error{msg::invalidCharacter, {}, character.text};
  llvm::raw_string_ostream out(error.detail);
  out << llvm::format(character.isByte ? "byte %02Xh" : "U+%04X", character.code);
  if (const char *description = character.describe())
    out << (character.isByte ? ", in Windows-1252 " : ", ") << description;
  return error;
}

std::optional<Error> findLookalike(StringRef line) {
  for (unsigned angles = 0; !line.empty();) {
    const Character character(line);
    if (!angles && character.describe())
      return invalidCharacterAt(line);
    const char c = line.front();
    angles += (c == '<') - (c == '>' && angles);
    line = line.drop_front(std::max(isQuote(c) ? quotedLength(line) : 0, character.text.size()));
  }
  return std::nullopt;
}

bool opensWithLookalike(StringRef text) { return !text.empty() && Character(text).describe(); }

size_t noBreakSpaceWidth(StringRef text, size_t index) {
  for (const StringRef wide : {"\xC2\xA0", "\xEF\xBB\xBF"})
    if (text.substr(index).starts_with(wide))
      return wide.size();
  // Windows-1252 has it in one byte. Beside other bytes past ASCII, that one is more likely a part
  // of another character.
  constexpr char narrow = '\xA0';
  if (text[index] != narrow)
    return 0;
  const StringRef before = text.take_front(index).take_back(3).rtrim(narrow).take_back();
  const StringRef after = text.substr(index + 1, 1).ltrim(narrow);
  return llvm::isASCII(before) && llvm::isASCII(after) ? 1 : 0;
}

StringRef skipNoBreakSpaces(StringRef text) {
  for (;;) {
    text = skipBlanks(text);
    const size_t width =
        text.empty() || llvm::isASCII(text.front()) ? 0 : noBreakSpaceWidth(text, 0);
    if (width == 0)
      return text;
    text = text.drop_front(width);
  }
}

} // namespace omasm
