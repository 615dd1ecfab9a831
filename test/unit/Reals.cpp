// Reals of ten bytes, against APFloat's own reader.
#include "Lex/Reals.h"

#include "llvm/ADT/APFloat.h"

#include <doctest/doctest.h>

#include <random>

TEST_CASE("a real of ten bytes is rounded to the nearest, whatever its digits and exponent") {
  for (unsigned seed = 0; seed < 4; ++seed) {
    std::mt19937_64 random(seed);
    for (unsigned round = 0; round < 2000; ++round) {
      const uint64_t dropped = random() % 64;
      std::string text = std::to_string(random() >> dropped);
      text.insert(1 + (random() % text.size()), ".");
      text += "e" + std::to_string(static_cast<int>(random() % 80) - 35);
      CAPTURE(text);
      const llvm::APFloat wanted(llvm::APFloat::x87DoubleExtended(), text);
      const bool isSame = omasm::decimalRealBits(text, 10) == wanted.bitcastToAPInt();
      REQUIRE(isSame);
    }
  }
}
