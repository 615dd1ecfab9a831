#include "Lower/EvexModifiers.h"

#include "Expr/Messages.h"

#include "llvm/ADT/StringSwitch.h"

namespace omasm {

/// ml reads what is between the braces as one word, in lower case.
static StringRef takeModifier(Cursor &tokens) {
  tokens.expect('{');
  const char *start = tokens->start;
  while (!tokens.atEnd() && !tokens->is('}'))
    tokens.take();
  const StringRef text(start, tokens->start - start);
  tokens.expect('}');
  return text;
}

static x86::Rounding roundingOf(StringRef text) {
  using enum x86::Rounding;
  return llvm::StringSwitch<x86::Rounding>(text)
      .Case("rn-sae", Nearest)
      .Case("rd-sae", Down)
      .Case("ru-sae", Up)
      .Case("rz-sae", Zero)
      .Case("sae", Suppress)
      .Default(None);
}

void parseEvexModifiers(Cursor &tokens, x86::Instruction &instruction, unsigned index) {
  while (tokens->is('{')) {
    const Cursor start = tokens;
    const Register reg = tokens.peek().reg();
    StringRef text = takeModifier(tokens).rtrim();
    bool isInPlace = true;
    if (reg.kind == RegisterClass::Mask && text.size() == 2 && text.starts_with("k")) {
      isInPlace = index == 0 && !instruction.mask;
      instruction.mask = reg;
    } else if (text == "z") {
      isInPlace = index == 0 && instruction.mask && !instruction.zeroing;
      instruction.zeroing = true;
    } else if (roundingOf(text) != x86::Rounding::None) {
      isInPlace = tokens.atEnd();
      instruction.rounding = roundingOf(text);
    } else if (text.consume_front_insensitive("1to")) {
      x86::Operand &operand = instruction.operands[index];
      operand.broadcast = true;
      const bool isMalformed = text.getAsInteger(10, operand.elements);
      isInPlace = !isMalformed;
    } else {
      fail(msg::expressionSyntax);
    }
    if (!isInPlace)
      start.reject();
  }
}

} // namespace omasm
