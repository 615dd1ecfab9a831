#include "Asm/Assembly.h"

#include "Asm/Statements.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {
namespace {

/// Writes what /EP asks for: the statements that are left when every macro has been expanded.
class ExpansionPrinter final : public LineObserver {
public:
  explicit ExpansionPrinter(llvm::raw_ostream &out) : out(out) {}
  void expanded(StringRef statement) override { out << statement.rtrim(", ") << '\n'; }

private:
  llvm::raw_ostream &out;
};

/// Reports the errors that were waiting for the second pass, if the assembly ended before that.
void reportDeferredErrors(Context &context, Statements &statements) {
  if (statements.evaluator.hasSourceEnded())
    return;
  context.isCutShort = !statements.preprocessor.hasStopped();
  try {
    statements.deferred.resolve();
  } catch (const Abort &) { // it has been reported
  }
}

} // namespace

struct Assembly::Parts {
  Parts(const Options &options, Sources &sources, Diagnostics &diagnostics, llvm::raw_ostream &out)
      : context(options, sources, diagnostics, x86::classifyMnemonic), statements(context, out),
        printer(out) {}

  Context context;
  Statements statements;
  ExpansionPrinter printer;
  Module module;
};

Assembly::Assembly(const Options &options, Sources &sources, Diagnostics &diagnostics,
                   llvm::raw_ostream &out)
    : parts(std::make_unique<Parts>(options, sources, diagnostics, out)) {
  if (options.preprocess)
    parts->statements.preprocessor.input.observer = &parts->printer;
}

Assembly::~Assembly() = default;

Module *Assembly::run(const SourceFile &file) {
  Context &context = parts->context;
  bool isExhausted = false;
  try {
    parts->module = parts->statements.assemble(file);
  } catch (const Abort &abort) { // it has been reported
    isExhausted = abort.cause.has(msg::Exhausts);
  }
  if (context.diagnostics.failed() && !isExhausted)
    reportDeferredErrors(context, parts->statements);
  parts->statements.plainText.flush();
  // A source that has used up its budget still gets its listing.
  context.renewBudget();
  return context.diagnostics.failed() ? nullptr : &parts->module;
}

Context &Assembly::context() { return parts->context; }

Statements &Assembly::statements() { return parts->statements; }

const Transcript *Assembly::transcript() const {
  const std::optional<Recorder> &recorder = parts->statements.recorder;
  return recorder ? &recorder->transcript : nullptr;
}

} // namespace omasm
