// CLI11 cannot read /Fofile, so each argument reaches it rewritten, as `--Fo file`. It is told only
// of the options that appear, because declaring them all takes longer than assembling a small file.
#include "Driver/CommandLine.h"

#include "Driver/Arguments.h"
#include "Driver/Messages.h"

#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace omasm {
namespace {

class OptionParser {
public:
  explicit OptionParser(Request &request) : request(request) { app.set_help_flag(); }
  void apply(const OptionUse &argument);

private:
  void parse(const OptionUse &argument);
  void warn(const Message &message, const std::string &option);

  Request &request;
  CLI::App app;
  llvm::SmallPtrSet<const OptionSpec *, 16> declared;
};

/// As in ml, the level that counts is the one in force where the option stands.
void OptionParser::warn(const Message &message, const std::string &option) {
  if (message.level() <= request.options.warningLevel)
    request.warnings.push_back({message, option});
}

/// As in ml, what is not a number is fatal, and a value that is not allowed leaves the default.
void OptionParser::parse(const OptionUse &argument) {
  const OptionSpec &option = *argument.option;
  const bool isNew = declared.insert(&option).second;
  if (isNew)
    option.declare(app, option.longName(), request);
  try {
    // CLI11 takes its words from the back.
    if (option.value == OptionSpec::Value::None)
      app.parse(std::vector{option.longName()});
    else
      app.parse(std::vector{argument.value, option.longName()});
  } catch (const CLI::ConversionError &) {
    fail(msg::invalidNumberOption, option.name());
  } catch (const CLI::ValidationError &) {
    if (option.value == OptionSpec::Value::Colon)
      warn(msg::ignoredOption, argument.word);
    else
      warn(msg::ignoredOptionValue, option.name());
  }
}

void OptionParser::apply(const OptionUse &argument) {
  const OptionSpec *option = argument.option;
  if (!option || (!option->isInMl64 && request.options.target.machine == Machine::X64))
    return warn(msg::ignoredOption, argument.word);

  const size_t jobsBefore = request.jobs.size();
  parse(argument);
  if (request.jobs.size() != jobsBefore)
    request.lateOptions.clear();
  else if (jobsBefore != 0 && option->scope == OptionSpec::Scope::Later)
    request.lateOptions.push_back(option->name());
}

/// Shows each option as ml spells it, which is kept as the option's text.
class MlFormatter final : public CLI::Formatter {
public:
  std::string make_usage(const CLI::App *, std::string) const override { return {}; }
  std::string make_option_name(const CLI::Option *option, bool) const override {
    return option->get_option_text();
  }
  std::string make_option_opts(const CLI::Option *) const override { return {}; }
};

std::string synopsis(const OptionSpec &option) {
  const std::string joiner = option.joiner().str();
  if (option.value == OptionSpec::Value::None)
    return option.name();
  if (option.value == OptionSpec::Value::Optional)
    return option.name() + "[" + joiner + option.valueName + "]";
  if (option.value == OptionSpec::Value::Joined)
    return option.name() + "<" + option.valueName + ">";
  return option.name() + (joiner.empty() ? " " : joiner) + option.valueName;
}

/// The options for the whole command go first, so that every source sees them. Those that only ml
/// has must wait until the machine is known.
bool goesFirst(const OptionUse &argument) {
  return argument.option && argument.option->scope == OptionSpec::Scope::Command &&
         argument.option->isInMl64;
}

/// Under -mz, /AT and -bin, each source is a whole program.
void doWithoutLinker(Request &request) {
  const Target target = request.options.target;
  if (target.format == ObjectFormat::Mz && target.machine == Machine::X64)
    throw Error{msg::invalidOption, "-m64", {}, "DOS runs no 64-bit programs"};
  const LinkRequest &link = request.link;
  if (request.goal == Request::Goal::Link && !link.inputs.empty())
    throw Error{msg::nothingLinks, link.inputs.front(), {}, "use /c /omf, and a 16-bit linker"};
  if (!link.linker.empty() || link.map || link.stack || !link.options.empty())
    request.warnings.push_back({msg::idleLinkOptions});
  request.goal = std::max(request.goal, Request::Goal::Assemble);
}

/// Tests and training must reach the second thread's code on a busy machine too.
Options::SecondCore secondCoreOfOnlyJob() {
  using enum Options::SecondCore;
  return llvm::sys::Process::GetEnv("OMASM_SECOND_CORE") == "always" ? Always : IfIdle;
}

} // namespace

void parseCommandLine(ArrayRef<const char *> words, Request &request) {
  const StringRef program = words.consume_front();
  if (llvm::sys::path::stem(program).ends_with_insensitive("ml64"))
    request.options.target.machine = Machine::X64;
  if (std::optional<std::string> root = llvm::sys::Process::GetEnv("OMASM_DRIVE_ROOT"))
    request.options.driveRoot = std::move(*root);

  const std::vector<OptionUse> arguments = readArguments(words, request);
  OptionParser parser(request);
  for (const bool first : {true, false})
    for (const OptionUse &argument : arguments)
      if (goesFirst(argument) == first)
        parser.apply(argument);

  if (request.goal >= Request::Goal::Usage)
    return;
  if (request.jobs.size() == 1) // several have a thread each
    request.jobs.front().options.secondCore = secondCoreOfOnlyJob();
  if (llvm::any_of(request.jobs, [](const Job &job) { return job.options.target.isImage(); }))
    return doWithoutLinker(request);
  if (!request.link.inputs.empty())
    return;
  if (!words.empty())
    fail(msg::missingSource);
  request.goal = Request::Goal::Usage;
}

void printHelp(llvm::raw_ostream &out) {
  CLI::App app(
      "The options are those of Microsoft's ml and ml64. They begin with / or -, and apply\n"
      "to the sources that follow them. @file reads more arguments from a file.");
  app.set_help_flag();
  app.formatter(std::make_shared<MlFormatter>());
  Request unused;
  for (const OptionGroup &group : optionGroups())
    for (const OptionSpec &option : group.options)
      if (option.help)
        option.declare(app, option.longName(), unused)
            ->description(option.help)
            ->option_text(synopsis(option))
            ->group(group.title);
  out << '\n' << app.help();
}

} // namespace omasm
