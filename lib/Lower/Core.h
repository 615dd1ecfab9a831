// The parts of an assembly that every family of directives builds on.
#pragma once

#include "Lower/LiteralPool.h"
#include "Lower/Procedures.h"

namespace omasm {

struct Core {
  Core(Context &context, MacroHost &host, Locator &locator, llvm::raw_ostream &out)
      : context(context), preprocessor(context, host, out), evaluator(context, locator) {}

  Context &context;
  Preprocessor preprocessor;
  Evaluator evaluator;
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
};

} // namespace omasm
