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
  Instructions instructions{context, emitter, deferred};
  LiteralPool literals{context, emitter, preprocessor.input};
  Unwind unwind{context, evaluator, deferred};
  Frames frames{context, evaluator, instructions, preprocessor};
  Procedures procedures{context, evaluator, typeParser, emitter, labels, frames, unwind};
};

} // namespace omasm
