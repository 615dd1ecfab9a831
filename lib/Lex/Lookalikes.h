// The characters that word processors and web pages put in place of those that were typed.
#pragma once

#include "Basic/Diagnostics.h"
#include "Lex/Characters.h"

#include "llvm/ADT/StringExtras.h"

#include <optional>

namespace omasm {

/// The error for the character that opens `text`, which has no place in code.
Error invalidCharacterAt(StringRef text);

/// That error for the first typographic quote or dash outside a line's strings and literals.
std::optional<Error> findLookalike(StringRef line);

bool opensWithLookalike(StringRef text);

/// The bytes of the no-break space at `index`, or 0 if there is none. A byte order mark is one: it
/// is left within a file when two are joined.
size_t noBreakSpaceWidth(StringRef text, size_t index);

StringRef skipNoBreakSpaces(StringRef text);

/// Skips blanks, and no-break spaces among them.
inline StringRef skipAnyBlanks(StringRef text) {
  text = skipBlanks(text);
  return text.empty() || llvm::isASCII(text.front()) ? text : skipNoBreakSpaces(text);
}

} // namespace omasm
