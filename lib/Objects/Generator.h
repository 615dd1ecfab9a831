// Emits the instructions, labels and pointers that the words stand for, from values.
//
// /EP and listings get the same values through the Printer. They only watch, so no option can
// change the code.
#pragma once

#include "Lower/Operand.h"
#include "Lower/Procedures.h"
#include "Objects/Declarer.h"

#include "llvm/ADT/DenseSet.h"

namespace omasm {

class Generator final : public CodeSink {
public:
  Generator(Context &context, Evaluator &evaluator, Emitter &emitter, DeferredStatements &deferred,
            Instructions &instructions, Procedures &procedures, StatementHost &host,
            Declarer &declarer)
      : context(context), evaluator(evaluator), emitter(emitter), deferred(deferred),
        instructions(instructions), procedures(procedures), host(host), declarer(declarer) {}

  void emit(Mnemonic mnemonic, ArrayRef<Operand> operands = {}) override {
    emitPrefixed(Mnemonic::None, mnemonic, operands);
  }
  StackMonitor &stackMonitor() override;
  void emitPrefixed(Mnemonic prefix, Mnemonic mnemonic, ArrayRef<Operand> operands = {});
  /// Emits a word of data: a number, or an OFFSET.
  void emitPointer(const Operand &pointer);

  /// Makes a private label that can be used before it is placed. Gives false if it has already.
  bool declareLabel(Identifier *name, bool isCode = true);
  void placeLabel(Identifier *name);
  /// The same for one that debuggers see as a procedure, which lasts until the next, or
  /// endRoutine().
  void beginRoutine(Identifier *name);
  void endRoutine();
  /// To be called before data is written aside, since ml would put a prologue there with it.
  void beginBody();
  /// The helpers will not be written, so their labels are no further mistakes.
  void abandonLabels();
  /// A code label, to be placed later.
  Identifier *newLabel(const Twine &spelling);

  /// What a name stands for. If that is nothing, the instruction that uses it reports so.
  Operand named(const Identifier *name);
  /// An address as the source of MOV or CMP. 64-bit code takes it from RIP, into `spare`.
  Operand address(const Operand &place, Register spare);
  /// A copy that outlasts the current statement.
  Operand keep(Operand operand);

private:
  template <class Action> void withValues(ArrayRef<Operand> operands, Action action);
  void loadOnceKnown(Register target, const Operand &source);

  Context &context;
  Evaluator &evaluator;
  Emitter &emitter;
  DeferredStatements &deferred;
  Instructions &instructions;
  Procedures &procedures;
  StatementHost &host;
  Declarer &declarer;
  llvm::DenseMap<const Identifier *, Label *> labels;
  const Label *routine = nullptr;
};

} // namespace omasm
