// Tells what kind of statement a line is, and hands it to the family that knows that kind.
#pragma once

#include "Asm/Assume.h"
#include "Asm/Data.h"
#include "Asm/Equates.h"
#include "Asm/Externals.h"
#include "Asm/HighLevelSwitch.h"
#include "Asm/Modes.h"
#include "Asm/Recorder.h"
#include "Asm/Scout.h"
#include "Asm/Segments.h"
#include "Lower/ControlFlow.h"
#include "Lower/Invoke.h"
#include "Lower/LiteralPool.h"
#include "Lower/Procedures.h"
#include "Objects/Objects.h"

namespace omasm {

class Statements final : private MacroHost, private StatementHost {
public:
  Statements(Context &context, llvm::raw_ostream &out);

  /// Assembles a file. The module is only sound if no error has been reported.
  Module assemble(const SourceFile &file);

  Context &context;
  Preprocessor preprocessor;
  Evaluator evaluator{context, data};
  TypeParser typeParser{context};
  Emitter emitter{context};
  DeferredStatements deferred{context, evaluator, emitter};
  Labels labels{context, evaluator, emitter, deferred};
  LiteralPool literals{context, emitter, preprocessor.input};
  Unwind unwind{context, evaluator, deferred};
  PlainText plainText{context};
  UnwindWriter unwindWriter{context, emitter, unwind, plainText};
  StackMonitor stackMonitor{context, emitter, unwindWriter, plainText};
  Instructions instructions{context, emitter, deferred, stackMonitor};
  Frames frames{context, evaluator, deferred, instructions, preprocessor};
  Procedures procedures{context, evaluator, typeParser, emitter, labels, frames, unwind};
  std::optional<Recorder> recorder; // for a listing

private:
  ArrayRef<uint8_t> assemble(Cursor tokens) override;
  bool appendCode(ArrayRef<uint8_t> code) override;
  void statement(Cursor tokens) override;
  void label(const Token &name, bool isGlobal) override;
  void textDirective(Keyword directive, Line operand) override;
  bool includeBuiltIn(StringRef name) override;
  Integer evaluate(Cursor &tokens) override;
  bool isDefined(Cursor &tokens) override;
  bool equate(const Token &name, Cursor operand) override;
  void assign(const Token &name, Integer value) override;
  void failIf(bool isZero, Cursor expression, const Error &error) override;
  void beforeCode() override;

  Module finish();
  bool takesPlainCode() const;
  const Type *dataType(const Token &token) const;
  bool declaresName(Cursor afterName) const;
  void assembleStatement(Cursor tokens);
  void assembleLabel(const Token &name, bool isGlobal);
  void unknownWord(Cursor tokens);
  void dispatch(Cursor tokens);
  void instruction(Cursor tokens);
  void watchForExit(Cursor tokens);
  void declaration(const Token &name, Cursor tokens);
  void directive(Cursor tokens);
  void end(Cursor tokens);
  void expectOutsideStructure();

  HighLevelSwitch highLevel{context, plainText};
  Structures structures{context, evaluator};
  Data data{context, evaluator, typeParser, emitter, deferred, labels, procedures, structures};
  Scout scout{context, preprocessor, *this, data, structures};
  Equates equates{context, preprocessor.memo, evaluator, deferred, labels, procedures};
  Externals externals{context, preprocessor.expander, evaluator, typeParser, labels};
  Modes modes{context, preprocessor.expander};
  Segments segments{context, preprocessor.equates, evaluator, typeParser, emitter};
  Assume assume{context, evaluator, typeParser, deferred};
  Invoke invoke{context, evaluator, deferred, instructions, literals};
  ControlFlow controlFlow{context, evaluator, emitter, deferred, instructions};
  BuiltInIncludes builtInIncludes{{context, preprocessor, evaluator, typeParser, emitter, deferred,
                                   literals, instructions, procedures, controlFlow, *this}};
};

} // namespace omasm
