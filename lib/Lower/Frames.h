// The code that makes and leaves a procedure's stack frame: the assembler's own, or a macro's.
#pragma once

#include "Lower/Instructions.h"
#include "Lower/Procedure.h"
#include "Macro/Preprocessor.h"

namespace omasm {

/// What OPTION PROLOGUE or OPTION EPILOGUE has chosen.
struct FrameCode {
  bool isNone = false;
  const Identifier *macro = nullptr; // null for the assembler's own
};

class Frames {
public:
  Frames(Context &context, Instructions &instructions, Preprocessor &preprocessor)
      : context(context), instructions(instructions), preprocessor(preprocessor) {}

  /// Fails if OPTION PROLOGUE names something that cannot be one.
  void checkPrologue() {
    if (prologue.macro)
      frameMacro(/*isPrologue=*/true);
  }
  void emitPrologue(Procedure &procedure);
  /// Assembles RET or IRET with the epilogue that it needs. `procedure` is null outside any.
  void leave(const Procedure *procedure, Mnemonic mnemonic, Cursor operands);
  /// At the end of a procedure's body, warns if it has a frame to leave and no way to return.
  void checkReturn(const Procedure &procedure);

  FrameCode prologue;
  FrameCode epilogue;

private:
  void emitEpilogue(const Procedure &procedure);
  const Macro *frameMacro(bool isPrologue);
  std::string callFrameMacro(const Procedure &procedure, bool isPrologue, bool isInterrupt);

  Context &context;
  Instructions &instructions;
  Preprocessor &preprocessor;
  bool isInEpilogue = false;
};

} // namespace omasm
