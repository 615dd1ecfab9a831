// CLI11 cannot read /Fofile, so it is given each option under a long name of its own, with the
// value apart. It checks the values and applies the options in order. It is told only of the
// options that appear, because declaring them all takes longer than assembling a small file.
#include "Driver/CommandLine.h"

#include "Driver/Arguments.h"
#include "Driver/Messages.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace omasm {

using Scope = OptionSpec::Scope;

static std::string longName(const OptionSpec &option) {
  return "--option-" + llvm::toHex(option.spelling);
}

/// As in ml, what is not a number is fatal, and a number out of range leaves the default.
static bool acceptNumber(const OptionSpec &option, StringRef text, Request &request) {
  uint64_t number = 0;
  if (text.empty() ? option.value == OptionSpec::Value::Required : text.getAsInteger(10, number))
    fail(msg::invalidNumberOption, option.name());
  if (number == 0 || (number >= option.range.first && number <= option.range.second))
    return true;
  request.warnings.push_back({msg::ignoredOptionValue, option.name()});
  return false;
}

static void apply(const OptionSpec &option, StringRef value, Request &request) {
  if (option.scope == Scope::Later32 && request.options.target.machine == Machine::X64) {
    request.warnings.push_back({msg::ignoredOption, option.name()});
    return;
  }
  if (!option.apply)
    fail(msg::unsupportedOption, option.name());
  if (option.isNumber() && !acceptNumber(option, value, request))
    return;

  const size_t jobsBefore = request.jobs.size();
  option.apply(request, value);
  if (request.jobs.size() != jobsBefore)
    request.lateOptions.clear();
  else if (jobsBefore != 0 && option.scope != Scope::Files)
    request.lateOptions.push_back(option.name());
}

static void applyAll(ArrayRef<Argument> arguments, Request &request) {
  CLI::App app;
  llvm::SmallPtrSet<const OptionSpec *, 16> declared;
  std::vector<std::string> reversed;
  for (const auto &[option, value] : llvm::reverse(arguments)) {
    reversed.insert(reversed.end(), {value, longName(*option)});
    if (!declared.insert(option).second)
      continue;
    const auto action = [&request, spec = option](const CLI::results_t &values) {
      apply(*spec, values.back(), request);
      return true;
    };
    app.add_option(reversed.back(), action)->trigger_on_parse();
  }
  app.parse(std::move(reversed));
}

void parseCommandLine(ArrayRef<const char *> words, Request &request) {
  if (llvm::sys::path::stem(words.consume_front()).ends_with_insensitive("ml64"))
    request.options.target.machine = Machine::X64;
  if (std::optional<std::string> root = llvm::sys::Process::GetEnv("OMASM_DRIVE_ROOT"))
    request.options.driveRoot = std::move(*root);

  // The options for the whole command go first, so that every source sees them.
  std::vector<Argument> first;
  std::vector<Argument> rest;
  for (Argument &argument : readArguments(words, request))
    (argument.option->scope == Scope::Command ? first : rest).push_back(std::move(argument));
  llvm::append_range(first, rest);
  applyAll(first, request);

  if (request.goal >= Request::Goal::Usage || !request.link.inputs.empty())
    return;
  if (!words.empty())
    fail(msg::missingSource);
  request.goal = Request::Goal::Usage;
}

} // namespace omasm
