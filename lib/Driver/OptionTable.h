// The one table of command-line options. It says how ml spells each, and declares it to CLI11,
// which converts and validates its value and prints its help.
#pragma once

#include "Driver/Request.h"

namespace CLI { // NOLINT(readability-identifier-naming): the library's name
class App;
class Option;
} // namespace CLI

namespace omasm {

struct OptionSpec {
  enum class Value : uint8_t {
    None,
    Required, // joined to the option, or the next argument
    Optional, // joined to the option, or left out
    Joined,   // joined to the option
    Separate, // the next argument
    Colon,    // joined to the option by a colon
    Rest,     // all the arguments that follow
  };
  enum class Scope : uint8_t {
    Later,   // the sources that follow it
    Command, // the whole command, wherever it stands
    Files,   // it names inputs
  };
  /// Adds an option called `name` that stores into `request`.
  using Declare = CLI::Option *(CLI::App &app, const std::string &name, Request &request);

  const char *spelling; // after the first - or /
  Value value;
  const char *valueName;
  Scope scope;
  const char *help; // null keeps it out of the help text
  Declare *declare;
  bool isInMl64 = true;

  /// omasm's own options begin with two dashes, and take a value after an equals sign.
  bool isLong() const { return spelling[0] == '-'; }
  /// What stands between the option and a value that is joined to it.
  StringRef joiner() const { return isLong() ? "=" : value == Value::Colon ? ":" : ""; }
  /// As messages and the help text show it.
  std::string name() const { return (isLong() ? "-" : "/") + std::string(spelling); }
  /// As CLI11 knows it.
  std::string longName() const { return (isLong() ? "--omasm" : "--") + std::string(spelling); }
};

struct OptionGroup {
  const char *title;
  ArrayRef<OptionSpec> options;
};

ArrayRef<OptionGroup> optionGroups();
/// Stands for an argument that is not an option.
const OptionSpec &fileOperand();

} // namespace omasm
