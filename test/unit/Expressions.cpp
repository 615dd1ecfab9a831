// The values of expressions, and how far they can be trusted.
#include "Bench.h"
#include "Expr/Messages.h"

#include <doctest/doctest.h>

using namespace omasm;
using test::Bench;

namespace {

Value evaluate(Bench &bench, StringRef text,
               ForwardReferences policy = ForwardReferences::Allowed) {
  Cursor tokens = bench.tokens(text);
  const Value value = Evaluation(bench.evaluator, policy).parse(tokens);
  tokens.expectEnd();
  return value;
}

int64_t number(StringRef text) {
  Bench bench;
  return Operators::number(evaluate(bench, text));
}

/// The number of the message that an expression fails with, or 0.
unsigned errorOf(StringRef text) {
  Bench bench;
  try {
    evaluate(bench, text, ForwardReferences::Refused);
    return 0;
  } catch (const Error &error) {
    return error.message.code;
  }
}

} // namespace

TEST_CASE("operators bind as in MASM") {
  CHECK(number("1 + 2 * 3") == 7);
  CHECK(number("1 + 1 shl 3") == 9);
  CHECK(number("10 - 3 - 2") == 5);
  CHECK(number("1 or 2 and 4") == 1);
  CHECK(number("not 0 eq 1") == -1);
  CHECK(number("4[1] * 3") == 15);
}

TEST_CASE("arithmetic has 64 bits and a sign") {
  CHECK(number("1 shl 32") == 0x1'0000'0000);
  CHECK(number("0FFFFFFFFFFFFFFFFh / 3") == 0x5555'5555'5555'5555);
  CHECK(number("-7 / 2") == -3);
  CHECK(number("'ab'") == 0x6162);
}

TEST_CASE("an address is taken apart into base, index, scale and displacement") {
  Bench bench;

  const Value address = evaluate(bench, "8[ebx][esi * 4 - 2]");
  CHECK(address.isMemory());
  CHECK(address.base == reg::general(reg::B, 4));
  CHECK(address.index == reg::general(reg::SI, 4));
  CHECK(address.scale == 4);
  CHECK(address.number == 6);
}

TEST_CASE("a value says how certain it is") {
  Bench bench;
  bench.defineLabel("first");
  bench.fill(3);
  bench.defineLabel("beforeJump");
  bench.jump(bench.emitter.newLabel());
  bench.defineLabel("afterJump");
  CHECK(evaluate(bench, "beforeJump - first").certainty == Certainty::Certain);
  CHECK(evaluate(bench, "afterJump - first").certainty == Certainty::Provisional);
  CHECK(evaluate(bench, "afterJump - first + later").certainty == Certainty::Unknown);
}

TEST_CASE("an evaluation is as uncertain as its least certain value") {
  Bench bench;
  Cursor tokens = bench.tokens("later, 1");
  Evaluation evaluation(bench.evaluator, ForwardReferences::Allowed);
  evaluation.parse(tokens);
  tokens.expect(',');
  CHECK(evaluation.parse(tokens).certainty == Certainty::Certain);
  CHECK(evaluation.certainty() == Certainty::Unknown);
}

TEST_CASE("a faulty expression fails with its cause") {
  CHECK(errorOf("later") == msg::undefinedSymbol.code);
  CHECK(errorOf("1 / 0") == msg::divideByZero.code);
  CHECK(errorOf("(1 + 2)") == 0);
}
