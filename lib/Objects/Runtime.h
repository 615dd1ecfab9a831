// The hand-written routines of Runtime/, which a module gets if it uses them.
//
// They are read with the language as it is before a program changes it: in radix 10, with every
// word reserved, and without macros. So a file has only labels, instructions, data, COMM, EQU and
// PROTO, one to a line. A PROTO is left out if the program has declared that name itself. A label
// that follows a line of comment begins a routine.
//
// One file can serve every target. It may have xax and its kin, and IF, ELSE and ENDIF on @Linux,
// @Windows and `@PointerSize EQ n`. In 64-bit code, a routine with unwind directives is a PROC
// FRAME up to the next; 32-bit code leaves them out.
#pragma once

#include "Objects/Helpers.h"

namespace omasm {

/// A file of Runtime/ or Library/.
struct Bundled {
  const char *name;
  const char *text;
};
#include "Runtime.def"

class Runtime {
public:
  /// The one that the routines are written for.
  static constexpr Machine machine = Machine::X86;

  Runtime(Context &context, Declarer &declarer, Generator &out, Helpers &helpers)
      : context(context), declarer(declarer), out(out), helpers(helpers) {}

  /// Has a file assembled, once and before END.
  void require(const Bundled &file);
  /// The same, and gives one of its labels.
  Identifier *routine(const Bundled &file, StringRef label);
  /// Assembles here a routine's lines before its first RET. Its jumps all lead to `otherwise`.
  void inlineRoutine(const Bundled &file, StringRef label, const Identifier *otherwise);

private:
  bool holds(StringRef condition) const;
  SmallVector<StringRef, 0> chosenLines(const Bundled &file) const;
  void assembleFrame(ArrayRef<StringRef> lines);
  void assembleFile(const Bundled &file);
  std::string withRegisters(StringRef text) const;
  void describe(FrameNotes &frame, StringRef directive);
  void assembleLine(StringRef text, bool beginsRoutine);
  void lookUpNames(TokenList &tokens) const;

  Context &context;
  Declarer &declarer;
  Generator &out;
  Helpers &helpers;
  llvm::SmallPtrSet<const Bundled *, 8> required;
};

} // namespace omasm
