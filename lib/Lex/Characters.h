// Scans over runs of characters.
#pragma once

#include "Basic/CharacterClasses.h"
#include "Basic/LLVM.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/bit.h"

#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace omasm {

/// Sixteen characters, which the compiler handles with one instruction where it can.
using Block = signed char __attribute__((vector_size(16)));

/// One bit for each character that a comparison has marked.
inline unsigned marksOf(Block marked) {
#ifdef __SSE2__
  return _mm_movemask_epi8(llvm::bit_cast<__m128i>(marked));
#else
  unsigned marks = 0;
  for (unsigned index = 0; index < sizeof marked; ++index)
    marks |= (marked[index] & 1U) << index;
  return marks;
#endif
}

inline Block blockAt(const char *at) {
  Block block;
  std::memcpy(&block, at, sizeof block);
  return block;
}

/// The first character from `at` that `stops` marks. Reads up to 15 characters past it.
template <class Test> const char *scanUntil(const char *at, Test stops) {
  for (;; at += sizeof(Block))
    if (unsigned marks = marksOf(stops(blockAt(at))))
      return at + llvm::countr_zero(marks);
}

/// The index of the first character from `from` that `stops` marks, or else the length of `text`.
/// Reads up to 15 characters past it.
template <class Test> size_t findMarked(StringRef text, size_t from, Test stops) {
  for (; from < text.size(); from += sizeof(Block))
    if (unsigned marks = marksOf(stops(blockAt(text.data() + from))))
      return std::min(from + llvm::countr_zero(marks), text.size());
  return text.size();
}

/// Adding moves a range to the bottom of the signed numbers, where one comparison tests it.
inline Block markRange(Block c, char first, char last) {
  using Bytes = unsigned char __attribute__((vector_size(16)));
  return Block(Bytes(c) + uint8_t(128 - first)) < int8_t(-127 + last - first);
}

inline Block markName(Block c) {
  return markRange(c, '?', 'Z') | markRange(c, 'a', 'z') | markRange(c, '0', '9') | (c == '_') |
         (c == '$');
}

inline Block markBlank(Block c) { return (c == ' ') | (c == '\t') | markRange(c, '\v', '\f'); }

/// How many characters at the start of a block are marked.
inline unsigned leadingRun(Block marked) { return llvm::countr_one(marksOf(marked)); }

/// The end of the name or number that runs through `at`, in text that may be read ahead in.
inline const char *findWordEnd(const char *at) {
  if (const unsigned run = leadingRun(markName(blockAt(at))); run < sizeof(Block)) [[likely]]
    return at + run;
  return scanUntil(at + sizeof(Block), [](Block c) { return ~markName(c); });
}

inline StringRef skipBlanks(StringRef text) {
  const char *at = text.begin();
  while (at != text.end() && isBlank(*at))
    ++at;
  return {at, static_cast<size_t>(text.end() - at)};
}

inline StringRef dropTrailingBlanks(StringRef text) {
  while (!text.empty() && isBlank(text.back()))
    text = text.drop_back();
  return text;
}

inline StringRef trimBlanks(StringRef text) { return dropTrailingBlanks(skipBlanks(text)); }

/// The name or number at the start of `text`.
inline StringRef leadingWord(StringRef text) {
  size_t length = 0;
  while (length < text.size() && continuesName(text[length]))
    ++length;
  return text.take_front(length);
}

/// The name or number at the end of `text`.
inline StringRef trailingWord(StringRef text) {
  return text.take_back(std::find_if_not(text.rbegin(), text.rend(), continuesName) -
                        text.rbegin());
}

/// The length of the string that opens `text`, with its quotes; 0 if it is not closed.
inline size_t quotedLength(StringRef text) { return text.find(text.front(), 1) + 1; }

} // namespace omasm
