// Writes the plain MASM that the words stand for.
//
// Much of what a word needs may still follow it in the source: a constructor, a template, an
// override. So a word only pushes its operands and calls a routine, and the routines are written
// just before END, when everything is known.
#pragma once

#include "Lower/Core.h"
#include "Objects/Messages.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/FunctionExtras.h"

namespace omasm {

/// A file of Runtime/.
struct Bundled {
  const char *name;
  const char *text;
};
#include "Runtime.def"

/// A number to be added to what stands before it. Zero is left out.
struct Plus {
  int64_t number;
};

/// A dword in memory.
struct Pointer {
  Register base;
  int32_t offset;
};

class Writer {
public:
  /// The linker sorts the last three by name, so all modules' tables lie between the two bounds.
  enum class Area : uint8_t { None, Code, Constants, BeforeTables, Tables, AfterTables };
  using Job = llvm::unique_function<void()>;

  explicit Writer(Core &core) : core(core), context(core.context) {}

  /// Assembles one statement, made of texts, names and numbers.
  template <class... Parts> void operator()(const Parts &...parts) {
    LineBuffer buffer;
    (append(buffer, parts), ...);
    assemble(buffer.line());
  }
  template <class... Parts> std::string text(const Parts &...parts) const {
    LineBuffer buffer;
    (append(buffer, parts), ...);
    return buffer.line().str();
  }
  template <class... Parts> Identifier *name(const Parts &...parts) const {
    LineBuffer buffer;
    (append(buffer, parts), ...);
    context.budget.chargeLine(buffer.line()); // classes and their methods multiply
    return context.identifiers.internPadded(buffer.line());
  }
  /// The instructions of every call. Unless someone reads them, they never become text.
  void push(Register source);
  void load(Register target, Pointer source);
  void call(Pointer target);
  /// Explains the next statement to the reader of /EP.
  template <class... Parts> void remark(const Parts &...parts) const {
    if (context.options.preprocess)
      core.preprocessor.input.observer->expanded(text("; ", parts...));
  }
  /// Whether the statement that is just arriving is one of these. It says so only once.
  bool claimStatement() { return std::exchange(isWriting, false); }
  /// Writes a statement in another segment, and comes back.
  void aside(Area other, llvm::function_ref<void()> write);

  /// Runs `job` before END. Its errors are reported at the current line.
  void later(Job job) { jobs.push_back({keptLocation(), Area::None, nullptr, std::move(job)}); }
  /// Gives the name of a label, and has `job` write what follows it, once and before END.
  StringRef define(Area where, const Identifier *label, Job job);
  StringRef routine(const Identifier *label, Job job) {
    return define(Area::Code, label, std::move(job));
  }
  /// Has a file of routines included, once and before END.
  void require(const Bundled &file);
  /// Gives true the first time that it sees a name.
  bool isFirstUse(const Identifier *seen) { return names.insert(seen).second; }
  Identifier *uniqueName(StringRef stem) { return name("omasm@", stem, ++made); }
  /// Runs the jobs, those that they add, and then `last`.
  void finish(llvm::function_ref<void()> last);

  Location keptLocation() const { return context.sources.keep(context.origin.location); }

private:
  struct Pending {
    Location location;
    Area area;
    const Identifier *label;
    Job job;
  };

  static void append(LineBuffer &buffer, StringRef text) { buffer += text; }
  static void append(LineBuffer &buffer, const Identifier *name) { buffer += name->spelling(); }
  static void append(LineBuffer &buffer, Register reg) { buffer += spelling(reg); }
  void append(LineBuffer &buffer, int64_t number) const;
  void append(LineBuffer &buffer, Plus addend) const;
  void append(LineBuffer &buffer, Pointer pointer) const;
  void assemble(Line line);
  bool emitUnread(Mnemonic mnemonic, ArrayRef<Value> operands);
  Value valueOf(Pointer pointer) const;
  void enter(Area next);
  void resetModes();
  void runJobs();

  Core &core;
  Context &context;
  std::deque<Pending> jobs;
  llvm::DenseSet<const Identifier *> names;
  Area area = Area::None;
  unsigned made = 0;
  bool isWriting = false;
};

} // namespace omasm
