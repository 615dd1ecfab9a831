// The operands of generated code, and where that code goes.
//
// An operand is a value, and what the generator has done to it: added to it, given it a size, or
// taken its address. The two are kept apart because the value of a name that is yet to come is only
// known later, and because /EP shows what the program wrote: `dword ptr total+4`.
#pragma once

#include "Lower/Instructions.h"
#include "Lower/TokenSpans.h"

namespace omasm {

struct Operand {
  Operand() = default;
  Operand(const Value &value) : value(value) {}
  Operand(Register reg) : value(Value::of(reg)) {}
  Operand(int64_t number) : value(Value::of(number)) {}

  /// `[base+offset]`, of `size` bytes unless that is 0.
  static Operand memory(Register base, int64_t offset, unsigned size) {
    return Operand(Value{.number = offset, .base = base}).sized(size);
  }

  Operand plus(int64_t number) const {
    Operand sum = *this;
    sum.addend += number;
    return sum;
  }
  /// As PTR does.
  Operand sized(unsigned bytes) const {
    Operand cast = *this;
    cast.castSize = bytes;
    return cast;
  }
  /// As OFFSET does.
  Operand offset() const {
    Operand address = *this;
    address.isOffset = true;
    return address;
  }

  /// Does to `plain` what has been done to this operand's value.
  Value applyTo(Value plain, Evaluator &evaluator) const;

  Value value;
  TokenSpan source; // if the program wrote it
  int64_t addend = 0;
  uint8_t castSize = 0;
  bool isOffset = false;
  bool isPending = false; // `value` may be wrong, so its instruction must evaluate `source`
};

class CodeSink {
public:
  virtual void emit(Mnemonic mnemonic, ArrayRef<Operand> operands = {}) = 0;

protected:
  ~CodeSink() = default;
};

/// For the code of INVOKE and PROC. /EP shows those as they are, so it needs no text.
class DirectiveCode final : public CodeSink {
public:
  DirectiveCode(Evaluator &evaluator, Instructions &instructions)
      : evaluator(evaluator), instructions(instructions) {}

  void emit(Mnemonic mnemonic, ArrayRef<Operand> operands) override;

private:
  Evaluator &evaluator;
  Instructions &instructions;
};

} // namespace omasm
