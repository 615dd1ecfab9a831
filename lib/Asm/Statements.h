// Tells what kind of statement a line is, and hands it to the family that knows that kind.
#pragma once

#include "Asm/Assume.h"
#include "Asm/Data.h"
#include "Asm/Equates.h"
#include "Asm/Externals.h"
#include "Asm/HighLevelSwitch.h"
#include "Asm/Modes.h"
#include "Asm/Recorder.h"
#include "Asm/Segments.h"
#include "Lower/ControlFlow.h"
#include "Lower/Invoke.h"
#include "Objects/Objects.h"

namespace omasm {

class Statements final : private MacroHost, private StatementHost {
public:
  Statements(Context &context, llvm::raw_ostream &out);

  /// Assembles a file. The module is only sound if no error has been reported.
  Module assemble(const SourceFile &file);

  Core core;
  std::optional<Recorder> recorder; // for a listing

private:
  void statement(Cursor tokens) override;
  void label(const Token &name, bool isGlobal) override;
  void textDirective(Keyword directive, Line operand) override;
  bool includeBuiltIn(StringRef name) override;
  Integer evaluate(Cursor &tokens) override;
  bool isDefined(Cursor &tokens) override;
  bool equate(const Token &name, Cursor operand) override;
  void assign(const Token &name, int64_t value) override;
  void failIf(bool isZero, Cursor expression, const Error &error) override;
  void beforeCode() override;

  Module finish();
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

  Context &context;
  HighLevelSwitch highLevel{context, core.plainText};
  Structures structures{context, core.evaluator};
  Data data{context,       core.evaluator, core.typeParser, core.emitter,
            core.deferred, core.labels,    core.procedures, structures};
  Equates equates{context, core.evaluator, core.deferred, core.labels, core.procedures};
  Externals externals{context, core.preprocessor.expander, core.evaluator, core.typeParser,
                      core.labels};
  Modes modes{context, core.preprocessor.expander};
  Segments segments{context, core.preprocessor.equates, core.evaluator, core.typeParser,
                    core.emitter};
  Assume assume{context, core.evaluator, core.typeParser, core.deferred};
  Invoke invoke{context, core.evaluator, core.deferred, core.instructions, core.literals};
  ControlFlow controlFlow{context, core.evaluator, core.emitter, core.deferred, core.instructions};
  BuiltInIncludes builtInIncludes{core, *this, controlFlow};
};

} // namespace omasm
