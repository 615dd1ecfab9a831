// A statement as it was typed, cut up by the assembler's own lexer, and the few things that can be
// asked of its tokens even when it is half typed.
#pragma once

#include "Server/Analysis.h"

namespace omasm {
struct BuiltInDirective;
} // namespace omasm

namespace omasm::server {

class Statement {
public:
  /// INVOKE, a macro or a word of the object model, and where in its arguments a token stands.
  struct Call {
    size_t callee;
    SmallVector<size_t, 4> arguments; // the first token of each, through the one asked about
    const BuiltInDirective *word = nullptr;
  };

  /// The one that a line is a part of. In a comment it has no tokens but its End.
  Statement(Analysis &analysis, const SourceFile &file, uint32_t line);
  static Statement at(Analysis &analysis, Site site) {
    return {analysis, *site.file, analysis.lineNumberOf(site)};
  }

  size_t size() const { return tokens.size() - 1; }
  /// Before the first and after the last, it gives the End.
  const Token &operator[](size_t index) const { return tokens[std::min(index, size())]; }
  Site siteOf(size_t index) const { return {&file, tokens[index].text()}; }
  /// The name that `at` lies in, or just after.
  std::optional<size_t> nameAt(const char *at) const;
  /// How many tokens start before `at`.
  size_t countBefore(const char *at) const;
  /// The first token after any label.
  size_t head() const;
  bool has(Keyword keyword) const;
  /// Whether its operand is free text, as that of INCLUDE or ECHO is.
  bool takesText() const;

  std::optional<Call> callAround(size_t index) const;
  const BuiltInDirective *objectWordAt(size_t index) const;
  /// Of the tokens from `first` to before `end`, under the scope and the ASSUMEs of this line.
  std::optional<Value> evaluate(size_t first, size_t end) const;
  /// The same, but a register has the type that it is assumed to have.
  const Type *typeOf(size_t first, size_t end) const;
  /// Of the operand that ends at a dot.
  const Type *typeBefore(size_t dot) const;

  /// The parameters, locals and labels of its procedure.
  ArrayRef<Symbol *> scope() const;
  /// The macros and repeat blocks that it lies in, the innermost first.
  SmallVector<const Trace::Block *, 2> blocks() const;
  LineId lineId() const { return file.lineBase + lines.first; }

  Analysis &analysis;
  const SourceFile &file;
  LineRange lines;
  Trace::State state;

private:
  bool opensCall(size_t index) const;

  TokenList tokens;
};

} // namespace omasm::server
