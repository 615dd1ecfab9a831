// The statement loop. It reads each line once, carries out the directives that work on text,
// expands what is left, and hands that to the host as tokens.
#pragma once

#include "Macro/ForcedErrors.h"
#include "Macro/Macros.h"
#include "Macro/TextEquates.h"
#include "Macro/TextFunctions.h"

namespace omasm {

class Preprocessor final : private StatementLoop {
public:
  /// ECHO writes to `out`.
  Preprocessor(Context &context, MacroHost &host, llvm::raw_ostream &out);

  /// Assembles the main file. `atEnd` runs while its last line is still the current statement.
  void assemble(const SourceFile &file, llvm::function_ref<void()> atEnd);
  void include(const SourceFile &file);
  /// Assembles one line that the assembler has made, as a part of the current statement.
  void assembleLine(StringRef text);
  /// Carries out END: nothing more is read.
  void stop() { isStopped = true; }
  bool hasStopped() const { return isStopped; }

  Input input;
  Memo memo;
  Expander expander;
  Conditionals conditionals;
  ForcedErrors forcedErrors;
  Macros macros;
  TextEquates equates;
  Lookahead *lookahead = nullptr;

  /// From here on, `words` sees every statement.
  void extend(Extension &words) {
    extension = &words;
    memo.turnOff();
  }

private:
  void assembleLines() override;

  void process(Line line, bool isExpanded = false, Identifier *opening = nullptr);
  void processStatement(Line line, Lexer &lexer, TokenList &tokens, bool isExpanded);
  void reprocess(Line line, bool isExpanded);
  [[gnu::noinline]] void processPercent(Line rest);
  [[gnu::noinline]] void expandFirstWord(Line line);
  [[gnu::noinline]] void expandLine(Line line, size_t from);
  [[gnu::noinline]] void processContinued(Line line);
  [[gnu::noinline]] void callMacro(const Macro &macro, Line arguments);
  void processLabel(const Token &name, Line rest);
  bool actsOnlyWithinExpansion(Keyword directive) const;
  void directive(Keyword keyword, Line operand);
  void skipComment(Line operand);
  void includeNamed(StringRef name);

  Context &context;
  MacroHost &host;
  llvm::raw_ostream &out;
  Extension *extension = nullptr;
  TextFunctions textFunctions{context, expander};
  std::vector<bool> wasIncluded; // by file
  unsigned rescans = 0;
  bool isStopped = false;
};

/// The file name in the operand of INCLUDE or INCLUDELIB.
StringRef unquoteFileName(StringRef operand);

} // namespace omasm
