// The classes of characters in a source.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace omasm {

namespace detail {
enum CharacterClass : uint8_t { Blank = 1, Digit = 2, Letter = 4, Mark = 8 };

inline constexpr auto characterClasses = [] {
  std::array<uint8_t, 256> classes{};
  for (unsigned char c : {' ', '\t', '\f', '\v'})
    classes[c] = Blank;
  for (unsigned c = '0'; c <= '9'; ++c)
    classes[c] = Digit;
  for (unsigned c = 'A'; c <= 'Z'; ++c)
    classes[c] = classes[c | 0x20] = Letter;
  for (unsigned char c : {'_', '$', '@', '?'})
    classes[c] = Letter;
  for (unsigned char c : std::string_view("!%&()*+,-/:;<=>[\\]{|}"))
    classes[c] = Mark;
  return classes;
}();

constexpr bool is(char c, unsigned classes) {
  return characterClasses[static_cast<unsigned char>(c)] & classes;
}
} // namespace detail

constexpr bool isBlank(char c) { return detail::is(c, detail::Blank); }
constexpr bool isDigit(char c) { return detail::is(c, detail::Digit); }
constexpr bool startsName(char c) { return detail::is(c, detail::Letter); }
constexpr bool continuesName(char c) { return detail::is(c, detail::Letter | detail::Digit); }
/// A character that is always a token of its own.
constexpr bool isMark(char c) { return detail::is(c, detail::Mark); }
constexpr bool isQuote(char c) { return c == '"' || c == '\''; }

} // namespace omasm
