#include "Lower/EvexModifiers.h"

namespace omasm {

void parseEvexModifier(Cursor &tokens, x86::Instruction &instruction, x86::Operand *operand) {
  static constexpr std::array roundings{"rn", "rd", "ru", "rz", "sae"};
  Cursor start = tokens;
  const Token &word = tokens.take();
  StringRef count = word.text();
  const auto *rounding =
      llvm::find_if(roundings, [&](StringRef name) { return word.spells(name); });
  if (word.reg().kind == RegisterClass::Mask) {
    instruction.mask = word.reg();
  } else if (word.spells("z")) {
    instruction.zeroing = true;
  } else if (rounding != roundings.end()) {
    instruction.rounding = static_cast<x86::Rounding>(rounding - roundings.begin() + 1);
    if (tokens.accept('-') && !tokens.acceptWord("sae"))
      tokens.reject();
  } else if (count.consume_front_insensitive("1to") && operand &&
             !count.getAsInteger(10, operand->elements)) {
    operand->broadcast = true;
  } else {
    start.reject();
  }
  tokens.expect('}');
}

} // namespace omasm
