// Chooses what makes and leaves a procedure's stack frame: the frame builder, the program's own
// macro, or nothing.
#pragma once

#include "Lower/FrameBuilder.h"
#include "Lower/Procedure.h"
#include "Lower/UnwoundFrame.h"
#include "Macro/Preprocessor.h"

namespace omasm {

/// What OPTION PROLOGUE or OPTION EPILOGUE has chosen.
struct FrameCode {
  bool isNone = false;
  const Identifier *macro = nullptr; // null for the assembler's own
};

class Frames {
public:
  Frames(Context &context, Evaluator &evaluator, DeferredStatements &deferred,
         Instructions &instructions, Preprocessor &preprocessor)
      : context(context), evaluator(evaluator), deferred(deferred), instructions(instructions),
        preprocessor(preprocessor) {}

  /// Fails if OPTION PROLOGUE names something that cannot be one.
  void checkPrologue() {
    if (prologue.macro)
      frameMacro(Moment::Entry);
  }
  void emitPrologue(Procedure &procedure);
  /// Assembles RET or IRET with the epilogue that it needs. `procedure` is null outside any.
  void leave(const Procedure *procedure, Mnemonic mnemonic, Cursor operands);
  /// At the end of a procedure's body, warns if it has a frame to leave and no way to return.
  void checkReturn(const Procedure &procedure);
  void close(const Procedure &procedure) { unwound.close(procedure); }
  StackMonitor &monitor() { return instructions.monitor; }
  /// From the frame pointer to the lowest argument.
  unsigned argumentsOffset(const Procedure &procedure) {
    return builder().argumentsOffset(procedure.label->type->isFar);
  }

  bool hasOwnPrologue() const { return !prologue.isNone && !prologue.macro; }

  FrameCode prologue;
  FrameCode epilogue;

private:
  enum class Moment : uint8_t { Entry, Return, InterruptReturn };

  FrameBuilder builder() { return {addressSize(context.mode()), code}; }
  void enter16(const Procedure &procedure);
  void leave16(const Procedure &procedure);
  const Macro &frameMacro(Moment moment);
  unsigned frameMacroFlags(const Procedure &procedure, Moment moment) const;
  std::string callFrameMacro(const Procedure &procedure, Moment moment);
  void callPrologueMacro(const Procedure &procedure);

  Context &context;
  Evaluator &evaluator;
  DeferredStatements &deferred;
  Instructions &instructions;
  Preprocessor &preprocessor;
  DirectiveCode code{evaluator, deferred, instructions};
  UnwoundFrame unwound{evaluator, deferred, instructions, code};
  bool isInEpilogue = false;
};

} // namespace omasm
