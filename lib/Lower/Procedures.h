// PROC, LOCAL and ENDP: a procedure's name, its stack frame, and the code that makes and leaves
// that frame.
#pragma once

#include "Expr/TypeParser.h"
#include "Lower/Instructions.h"
#include "Lower/Labels.h"
#include "Lower/Unwind.h"
#include "Macro/Preprocessor.h"

namespace omasm {

/// What OPTION PROLOGUE or OPTION EPILOGUE has chosen.
struct FrameCode {
  bool isNone = false;
  const Identifier *macro = nullptr; // null for the assembler's own
};

struct Procedure {
  Label *label;
  SmallVector<Register, 4> savedRegisters;
  SmallVector<Local *, 8> parameters;
  SmallVector<Local *, 8> locals;
  std::string prologueArguments;
  uint32_t localSize = 0;
  Place body;                         // after the prologue
  UnwindFrame *unwindFrame = nullptr; // if it has FRAME

  const Signature &signature() const { return *label->signature(); }
  bool needsFrame() const {
    return !parameters.empty() || !locals.empty() ||
           StringRef(prologueArguments).contains_insensitive("forceframe") ||
           StringRef(prologueArguments).contains_insensitive("loadds");
  }
};

class Procedures {
public:
  Procedures(Context &context, Evaluator &evaluator, TypeParser &typeParser, Emitter &emitter,
             Labels &labels, Instructions &instructions, Preprocessor &preprocessor, Unwind &unwind)
      : context(context), evaluator(evaluator), typeParser(typeParser), emitter(emitter),
        labels(labels), instructions(instructions), preprocessor(preprocessor), unwind(unwind) {}

  void open(const Token &name, Cursor tokens);
  void declareLocals(Cursor tokens);
  void close(const Token &name);
  /// Fails if a procedure is open.
  void expectClosed() const;
  /// The innermost open one, or null.
  const Procedure *current() const { return active.empty() ? nullptr : &active.back(); }

  bool awaitsPrologue() const { return lacksPrologue; }
  /// To be called before each instruction and code label: the prologue goes before the first.
  void beforeCode() {
    if (lacksPrologue)
      beginBody();
    noteLine();
  }
  /// Tells debuggers that what follows comes from the current line.
  void noteLine() {
    if (context.options.lineInfo && context.segment) [[unlikely]]
      context.outline.addLine(emitter.here(), context.origin.location, context.sources);
  }
  /// Carries out .PUSHREG or one of its kin.
  void describePrologue(Keyword directive, Cursor tokens);
  /// Assembles RET or IRET with the epilogue that it needs.
  void leave(Mnemonic mnemonic, Cursor operands);

  FrameCode prologue;
  FrameCode epilogue;

private:
  void parseHeader(Procedure &procedure, const Token &name, Cursor tokens);
  bool acceptFrame(Cursor &tokens, const Identifier *&handler) const;
  void defineParameters(Procedure &procedure);
  Local &defineLocal(Identifier *name, const Type *type);
  void reportNesting(const Procedure &outer);
  void leaveInnermost();
  void beginBody();
  void emitPrologue();
  void emitEpilogue(const Procedure &procedure);
  const Macro *frameMacro(bool isPrologue);
  std::string callFrameMacro(const Procedure &procedure, bool isPrologue, bool isInterrupt);

  Context &context;
  Evaluator &evaluator;
  TypeParser &typeParser;
  Emitter &emitter;
  Labels &labels;
  Instructions &instructions;
  Preprocessor &preprocessor;
  Unwind &unwind;
  std::deque<Procedure> active;
  bool lacksPrologue = false;
  bool isInEpilogue = false;
};

} // namespace omasm
