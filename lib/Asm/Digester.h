// Works out the lines that depend on nothing that the program has declared, apart from the assembly
// that they are for. It shares nothing with that assembly, so it may run on another thread.
#pragma once

#include "Lower/Instructions.h"
#include "Lower/UnwindWriter.h"

namespace omasm {

/// What is left to do for a line.
struct Digest {
  enum class Kind : uint8_t {
    Blank,
    Code,   // an instruction: append `size` bytes of `code`
    Naming, // read it as usual; it opens with a name that is worth prefetching
    Equate, // give `value` to the name of `size` characters that follows `indent` blanks
  };

  uint32_t start;  // in the file
  uint16_t length; // with its comment and its end
  Kind kind;
  uint8_t size;
  uint8_t indent;
  std::array<uint8_t, 11> code; // hardly an instruction is longer
  uint32_t value;
  uint32_t nameHash;
};

class Digester final : private Locator {
public:
  /// Takes over the present state of `assembly`.
  explicit Digester(const Context &assembly);

  /// Fills in all but the place. Gives false for any other line than Digest has a kind for, and for
  /// one that the assembly would make a remark on. `typed` is as LineScanner gives it.
  bool digest(Line line, StringRef typed, Digest &result);

private:
  Value here() override { llvm_unreachable("a line with $ or THIS is not digested"); }
  bool lexOperands(Lexer &lexer);
  bool digestInstruction(Lexer &lexer, Digest &result);
  bool digestEquate(Lexer &lexer, StringRef typed, Digest &result) const;

  Sources sources;
  Diagnostics diagnostics;
  Context context;
  Evaluator evaluator{context, *this};
  Emitter emitter{context};
  DeferredStatements deferred{context, evaluator, emitter};
  Unwind unwind{context, evaluator, deferred};
  PlainText plainText{context};
  UnwindWriter unwindWriter{context, emitter, unwind, plainText};
  StackMonitor stackMonitor{context, emitter, unwindWriter, plainText};
  Instructions instructions{context, emitter, deferred, stackMonitor};
  std::array<Token, 32> tokens;
};

} // namespace omasm
