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
    Code,   // append its bytes as an instruction
    Data,   // append its bytes as `count` items of `type`, under its name if it has one
    Field,  // add a field with no default, if a structure is open
    Equate, // give its name `value`
    Other,  // read it as usual, but its name can be looked up early
  };

  uint16_t start;  // in its block of the file
  uint16_t length; // with its comment and its end
  Kind kind;
  Keyword type;
  uint8_t count;
  uint8_t byteCount;
  uint8_t indent;     // the blanks before its name
  uint8_t nameLength; // 0 if it has none
  uint16_t firstByte; // among those of its block
  uint32_t nameKey;   // for Identifiers::prefetch
  uint32_t value;
  // For a field whose `type` is None: the name of its type, and how far that is from its own.
  uint8_t typeDistance;
  uint8_t typeLength;
};

class Digester final : private Locator {
public:
  /// Takes over the present state of `assembly`.
  explicit Digester(const Context &assembly);

  /// Fills in all but the places of the line and of its bytes. Gives false for a line that Digest
  /// has no kind for, and for one that the assembly would make a remark on. `typed` is as
  /// LineScanner gives it.
  bool digest(Line line, StringRef typed, Digest &result);
  /// Those of the latest line.
  ArrayRef<uint8_t> bytes() const { return emitter.section().chunk.bytes; }

private:
  Value here() override { llvm_unreachable("a line with $ or THIS is not digested"); }
  template <class Test> bool lexOperands(Lexer &lexer, Test isAllowed);
  template <class Work> bool runsQuietly(Work work, Digest &result);
  bool digestInstruction(Lexer &lexer, Digest &result);
  bool digestData(Lexer &lexer, Digest &result);
  bool digestNamed(Lexer &lexer, Digest &result);
  bool digestField(const char *name, Digest &result) const;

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
  std::array<Token, 72> tokens; // from the mnemonic or the directive
};

} // namespace omasm
