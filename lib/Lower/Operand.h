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

/// Runs `action` on the values of some operands, of which one is pending: now, and again once that
/// is known.
template <class Action>
void withPendingValues(Evaluator &evaluator, DeferredStatements &deferred,
                       ArrayRef<Operand> operands, Action action) {
  const auto isPending = [](const Operand &operand) { return operand.isPending; };
  assert(llvm::count_if(operands, isPending) == 1 && "a deferred statement has one run of tokens");
  const TokenList tokens = withEnd(llvm::find_if(operands, isPending)->source);
  const ArrayRef<Operand> kept = evaluator.context.arena.copy(operands);
  deferred.attempt(Cursor(tokens.data()), [kept, action](Evaluation &evaluation, Cursor source) {
    const Value latest = evaluation.parse(source);
    source.expectEnd();
    SmallVector<Value, 2> values;
    for (const Operand &operand : kept)
      values.push_back(
          operand.applyTo(operand.isPending ? latest : operand.value, evaluation.evaluator));
    action(values);
  });
}

class CodeSink {
public:
  virtual void emit(Mnemonic mnemonic, ArrayRef<Operand> operands = {}) = 0;
  /// Knows the frame in which the code stands.
  virtual StackMonitor &stackMonitor() = 0;

protected:
  ~CodeSink() = default;
};

/// For the code of INVOKE and PROC.
class DirectiveCode final : public CodeSink {
public:
  DirectiveCode(Evaluator &evaluator, DeferredStatements &deferred, Instructions &instructions)
      : evaluator(evaluator), deferred(deferred), instructions(instructions) {}

  void emit(Mnemonic mnemonic, ArrayRef<Operand> operands) override;
  StackMonitor &stackMonitor() override { return instructions.monitor; }

private:
  void emitPending(Mnemonic mnemonic, ArrayRef<Operand> operands);

  Evaluator &evaluator;
  DeferredStatements &deferred;
  Instructions &instructions;
};

} // namespace omasm
