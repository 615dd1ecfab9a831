#include "Lex/Lexer.h"
#include "Lex/Numbers.h"
#include "Lex/Reals.h"
#include "Names.h"

#include <doctest/doctest.h>

using namespace omasm;

namespace {

struct Reader : test::Names {
  /// The text of each token, in brackets.
  std::string split(StringRef text) {
    LineBuffer buffer(text);
    Lexer lexer(buffer.line(), identifiers, {});
    std::string result;
    for (Token token = lexer.next(); !token.is(TokenKind::End); token = lexer.next())
      result += ("[" + token.text() + "]").str();
    return result;
  }

  /// Its text is gone.
  Token first(StringRef text, Dialect dialect = {}) {
    LineBuffer buffer(text);
    return Lexer(buffer.line(), identifiers, dialect).next();
  }
};

} // namespace

TEST_CASE_FIXTURE(Reader, "a dot joins a directive, and stands apart before a field") {
  CHECK(split(".if point.x") == "[.if][point][.][x]");
  CHECK(split("(a).code") == "[(][a][)][.][code]");
}

TEST_CASE_FIXTURE(Reader, "a doubled quote stays inside its string") {
  CHECK(split(R"('it''s', "a'b")") == R"(['it''s'][,]["a'b"])");
  CHECK(first("'open").is(TokenKind::Invalid));
}

TEST_CASE_FIXTURE(Reader, "B and D are digits in a large radix") {
  CHECK(first("101b").value == 5);
  CHECK(first("101b", {.radix = 16}).value == 0x101B);
  CHECK(first("101y", {.radix = 16}).value == 5);
  CHECK(first("19d", {.radix = 16, .oldSuffixes = true}).value == 19);
}

TEST_CASE_FIXTURE(Reader, "a number is an integer, a wide one or a real") {
  CHECK(first("0FFFFFFFFFFFFFFFFh").value == UINT64_MAX);
  CHECK(first("10000000000000000h").is(TokenKind::WideInteger));
  CHECK(first("1.5e-3").is(TokenKind::Real));
  CHECK(first("3F800000r").is(TokenKind::Real));
}

TEST_CASE("a real takes the format of its size, if it fits") {
  const auto bits = [](StringRef text, unsigned size) {
    return decimalRealBits(text, size).value_or(llvm::APInt()).getZExtValue();
  };
  CHECK(bits("1.5", 4) == 0x3FC00000);
  CHECK(bits("1.5", 8) == 0x3FF8000000000000);
  CHECK(!decimalRealBits("1.0e39", 4));
}
