// The routines, tables and checks that wait for END.
//
// Much of what a word needs may still follow it in the source: a constructor, a template, an
// override. So a word only passes its operands to a helper, and the helpers are written just before
// END, when everything is known.
#pragma once

#include "Objects/Generator.h"

#include "llvm/ADT/FunctionExtras.h"

#include <deque>

namespace omasm {

class Helpers {
public:
  /// The linker sorts the last three by name, so all modules' tables lie between the two bounds.
  enum class Area : uint8_t { None, Code, Constants, BeforeTables, Tables, AfterTables };
  /// ELF's linkers sort nothing, but they name the bounds of a section whose name is one of C.
  static constexpr StringRef elfTables = "omasm_tables";
  using Job = llvm::unique_function<void()>;

  Helpers(Context &context, Declarer &declarer, Generator &out)
      : context(context), declarer(declarer), out(out) {}

  /// Runs `job` before END, in an area if it names one. Its errors belong to the current line.
  void later(Job job, Area where = Area::None);
  /// Gives a label, and has `job` write what follows it, once and before END. In the area of the
  /// tables something comes before the label, so `job` places it.
  Identifier *define(Area where, const Twine &label, Job job);
  Identifier *routine(const Twine &label, Job job) {
    return define(Area::Code, label, std::move(job));
  }
  /// Writes in another area at once, and comes back.
  void aside(Area other, llvm::function_ref<void()> write);
  std::string uniqueName(StringRef stem);
  /// Runs the jobs, those that they add, and then `last`.
  void finish(llvm::function_ref<void()> last);

  void chooseLanguage(Language language);
  Location keptLocation() const { return context.sources.keep(context.origin.location); }

private:
  struct Pending {
    Location location;
    Area area;
    Identifier *label;
    Job job;
  };

  void enter(Area next);
  void resetModes();
  void runJobs();

  Context &context;
  Declarer &declarer;
  Generator &out;
  std::deque<Pending> jobs;
  Area area = Area::None;
  unsigned uniqueNames = 0;
};

} // namespace omasm
