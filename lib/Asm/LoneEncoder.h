// Encodes the instructions that name nothing of the program's, apart from the assembly that they
// are for. It shares nothing with that assembly, so it may run on another thread.
#pragma once

#include "Lower/Instructions.h"
#include "Lower/UnwindWriter.h"

namespace omasm {

class LoneEncoder final : private Locator {
public:
  /// Takes over the present state of `assembly`.
  explicit LoneEncoder(const Context &assembly);

  /// The code of a line, valid until the next call. It is empty unless the line is such an
  /// instruction, and one that the assembly would make no remark on.
  ArrayRef<uint8_t> encode(Line line);

private:
  Value here() override { llvm_unreachable("a line with $ or THIS is not encoded"); }
  bool lex(Line line);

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
