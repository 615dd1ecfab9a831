#include "Server/Analyzer.h"

namespace omasm::server {

static bool isCancelled(const Task &task) {
  return task.patience.isCancelled && *task.patience.isCancelled;
}

/// The lower, the likelier is the machine. An assembly that ends early has had no time for errors.
static auto misfitOf(const Analysis &analysis) {
  return std::tuple(analysis.diagnostics.hasAborted(), analysis.errors, analysis.context.isX64());
}

/// 16-bit segments call for OMF, and no others do.
static std::unique_ptr<Analysis> assembleForEitherFormat(Task task) {
  auto analysis = std::make_unique<Analysis>(task);
  if (!task.command.guessesTarget || analysis->errors == 0 || task.patience.errors == 0)
    return analysis;
  const bool is16Bit = llvm::any_of(analysis->statements.emitter.sections,
                                    [](const Section &each) { return each.mode == Mode::Bits16; });
  Target &target = task.command.options.target;
  if (is16Bit == target.isSegmented())
    return analysis;
  target.format = is16Bit ? ObjectFormat::Omf : ObjectFormat::Coff;
  return std::make_unique<Analysis>(task);
}

/// The latest guess is tried first, and the other only until it has more errors.
static std::unique_ptr<Analysis> assembleForEitherMachine(Task task) {
  std::unique_ptr<Analysis> first = assembleForEitherFormat(task);
  const bool isX64 = first->context.isX64();
  if (!task.command.guessesTarget || (first->errors == 0 && !isX64) || isCancelled(task))
    return first;
  Target &target = task.command.options.target;
  target.machine = isX64 ? Machine::X86 : Machine::X64;
  if (target.isSegmented())
    target.format = ObjectFormat::Coff;
  if (!first->diagnostics.hasAborted())
    task.patience.errors = std::min(task.patience.errors, first->errors);
  std::unique_ptr<Analysis> second = assembleForEitherFormat(task);
  const bool isBetter = misfitOf(*second) < misfitOf(*first);
  return isBetter ? std::move(second) : std::move(first);
}

std::unique_ptr<Analysis> analyze(Task task) {
  constexpr size_t mostDropped = 4;
  std::unique_ptr<Analysis> analysis = assembleForEitherMachine(task);
  while (analysis->trace.obstacle && task.dropped.size() < mostDropped && !isCancelled(task)) {
    task.dropped.push_back(*analysis->trace.obstacle);
    task.command = analysis->task.command;
    analysis.reset();
    analysis = assembleForEitherMachine(task);
  }
  return analysis;
}

bool isProvisional(const Analysis &analysis) {
  return analysis.trace.hasGivenUp ||
         llvm::any_of(analysis.task.dropped, std::mem_fn(&Trace::Obstacle::isProvisional));
}

/// Whether a file names this one is known from its text, but whether it includes it only from its
/// assembly.
Command findCommand(StringRef root, const Task &task) {
  Project project(root, task.document, task.buffers);
  Task trial = task;
  Command own = project.commandFor(task.document);
  trial.command = own;
  if (own.isListed || analyze(trial)->hasEnded())
    return own;
  for (const std::string &includer : project.possibleIncluders()) {
    if (isCancelled(task))
      break;
    trial.command = project.commandFor(includer);
    const std::unique_ptr<Analysis> analysis = analyze(trial);
    if (analysis->trace.document && (trial.command.isListed || analysis->hasEnded()))
      return analysis->task.command;
  }
  return own;
}

} // namespace omasm::server
