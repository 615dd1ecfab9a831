// Assembles instructions: those of the source, and those that directives stand for. Both arrive as
// a mnemonic and values, so generated code is never text.
#pragma once

#include "Code/DeferredStatements.h"
#include "Lower/StackMonitor.h"
#include "X86/Classify.h"
#include "X86/Encoder.h"

namespace omasm {

using x86::Mnemonic;

inline Mnemonic mnemonicOf(const Token &token) {
  return static_cast<Mnemonic>(token.is(TokenKind::Name) ? token.name->mnemonic : 0);
}

class Instructions {
public:
  Instructions(Context &context, Emitter &emitter, DeferredStatements &deferred,
               StackMonitor &monitor)
      : monitor(monitor), context(context), emitter(emitter), deferred(deferred) {}

  /// Assembles a statement that starts with a mnemonic or a prefix.
  void assemble(Cursor tokens);
  /// Assembles `mnemonic` with the operands in `tokens`.
  void assemble(Mnemonic mnemonic, Cursor tokens);

  /// Emits an instruction that a directive stands for.
  void emit(Mnemonic mnemonic, ArrayRef<Value> operands = {});
  /// The same for one that has a line of its own in a listing.
  void emitAsWritten(Mnemonic prefix, Mnemonic mnemonic, ArrayRef<Value> operands);
  void jump(Mnemonic mnemonic, const Label &target);
  /// Makes a label for generated jumps.
  Label &newLabel();
  void place(Label &label);

  StackMonitor &monitor;

  /// Of the instructions given to emit(), if a listing is to show them.
  std::vector<StringRef> generatedTexts;

  /// Set by any kind of RET or IRET.
  bool hasReturned = false;

private:
  struct Opening {
    Mnemonic mnemonic;
    Mnemonic prefixes[2];
  };

  void assemble(Opening opening, Cursor tokens);
  void parseOperands(Evaluation &evaluation, Opening opening, Cursor tokens);
  void emitValues(Mnemonic prefix, Mnemonic mnemonic, ArrayRef<Value> operands);
  void finish(x86::Instruction &instruction, ArrayRef<Value> values);
  void sizeForLabels(Mnemonic mnemonic, ArrayRef<Value> values, const Value &value,
                     x86::Operand &operand);
  void encode(x86::Instruction &instruction, ArrayRef<Value> values, x86::Encoding &encoding);
  std::string textOf(Mnemonic mnemonic, ArrayRef<Value> operands) const;
  void annotateGenerated(Mnemonic mnemonic, ArrayRef<Value> operands, uint32_t start);
  void addFixups(Mnemonic mnemonic, x86::Encoding &encoding, ArrayRef<Value> values);
  void branch(const x86::Instruction &instruction, const Value &target);
  const x86::BranchForms &branchForms(Mnemonic mnemonic, Mnemonic prefix = Mnemonic::None);
  Mode mode() const { return context.mode(); }

  Context &context;
  Emitter &emitter;
  DeferredStatements &deferred;
  x86::Encoder encoder;
};

} // namespace omasm
