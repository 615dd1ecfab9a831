// What the encoder tells its caller besides bytes. The bytes are tested in test/instructions.
#include "Basic/Diagnostics.h"
#include "X86/Encoder.h"

#include "llvm/ADT/StringExtras.h"

#include <doctest/doctest.h>

using namespace omasm;
using namespace omasm::x86;

namespace {

constexpr Operand eax{.kind = Operand::Kind::Register, .base = reg::general(reg::A, 4)};
constexpr Operand rax{.kind = Operand::Kind::Register, .base = reg::general(reg::A, 8)};
constexpr Operand variable{.kind = Operand::Kind::Memory, .relocated = true, .size = 4, .value = 9};
constexpr Operand address{.kind = Operand::Kind::Immediate, .relocated = true, .value = 9};

/// The bytes, and then each field as operand@offset:size.
std::string encode(Encoder &encoder, Mode mode, Mnemonic mnemonic, Operand first, Operand second,
                   Processor processor = {}) {
  Encoding result;
  encoder.encode({.mnemonic = mnemonic, .count = 2, .operands = {first, second}}, mode, processor,
                 result);
  std::string text = llvm::toHex(ArrayRef(result.bytes).take_front(result.size));
  for (const Encoding::Field &field : ArrayRef(result.fields).take_front(result.fieldCount))
    text += (" " + Twine(unsigned{field.operand}) + "@" + Twine(unsigned{field.offset}) + ":" +
             Twine(unsigned{field.size}) + (field.ripRelative ? "rip" : ""))
                .str();
  return text;
}

std::string branch(Mode mode, StringRef name) {
  Encoder encoder;
  const BranchForms &forms = encoder.branchForms(findMnemonic(name), mode, {});
  return llvm::toHex(forms.shortOpcode) + "/" + llvm::toHex(forms.nearOpcode);
}

} // namespace

TEST_CASE("every mnemonic is found by its spelling") {
  for (unsigned i = 1; i < mnemonicCount(); ++i)
    REQUIRE(findMnemonic(spelling(Mnemonic(i))) == Mnemonic(i));
  CHECK(findMnemonic("movzx") == Mnemonic::Movzx);
  CHECK(findMnemonic("movz") == Mnemonic::None);
  CHECK(findMnemonic("") == Mnemonic::None);
}

TEST_CASE("mnemonics know what they are") {
  CHECK(isPrefix(findMnemonic("repnz")));
  CHECK(isPrefix(findMnemonic("evex")));
  CHECK_FALSE(isPrefix(Mnemonic::Nop));
  CHECK(isBranch(findMnemonic("jecxz")));
  CHECK_FALSE(isBranch(Mnemonic::Ret));
  CHECK(isReserved(findMnemonic("addps"), Mode::Bits32));
  CHECK_FALSE(isReserved(findMnemonic("addpd"), Mode::Bits32));
  CHECK(isReserved(findMnemonic("addpd"), Mode::Bits64));
  CHECK_FALSE(isReserved(findMnemonic("vaddbf16"), Mode::Bits64));
  CHECK_FALSE(exists(findMnemonic("aaa"), Mode::Bits64));
  CHECK_FALSE(exists(findMnemonic("cqo"), Mode::Bits32));
}

TEST_CASE("relocated operands get fields of full width") {
  Encoder encoder;
  CHECK(encode(encoder, Mode::Bits32, Mnemonic::Mov, eax, variable) == "A100000000 1@1:4");
  CHECK(encode(encoder, Mode::Bits32, Mnemonic::Add, variable, address) ==
        "81050000000000000000 0@2:4 1@6:4");
  Operand inFs = variable;
  inFs.segment = {RegisterClass::Segment, 4};
  CHECK(encode(encoder, Mode::Bits32, Mnemonic::Add, eax, inFs) == "64030500000000 1@3:4");

  CHECK(encode(encoder, Mode::Bits64, Mnemonic::Mov, eax, variable) == "8B0500000000 1@2:4rip");
  CHECK(encode(encoder, Mode::Bits64, Mnemonic::Mov, rax, address) == "48B80000000000000000 1@2:8");
}

TEST_CASE("a choice made for one processor is not used for another") {
  Encoder encoder;
  const Mnemonic xadd = findMnemonic("xadd");
  CHECK(encode(encoder, Mode::Bits32, xadd, eax, eax, {.level = 4}) == "0FC1C0");
  CHECK_THROWS_AS(encode(encoder, Mode::Bits32, xadd, eax, eax, {.level = 3}), Error);
}

TEST_CASE("branches have their short and near forms") {
  CHECK(branch(Mode::Bits32, "jmp") == "EB/E9");
  CHECK(branch(Mode::Bits32, "call") == "/E8");
  CHECK(branch(Mode::Bits32, "jnz") == "75/0F85");
  CHECK(branch(Mode::Bits32, "jcxz") == "67E3/");
  CHECK(branch(Mode::Bits32, "loopw") == "67E2/");
  CHECK(branch(Mode::Bits64, "jecxz") == "67E3/");
  CHECK(branch(Mode::Bits64, "xbegin") == "/C7F8");
}
