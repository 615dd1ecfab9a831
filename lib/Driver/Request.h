// Everything that one command line asks for.
#pragma once

#include "Basic/Message.h"

#include <optional>

namespace omasm {

/// One source to assemble. A path is empty if that output is not wanted.
struct Job {
  std::string source;
  Options options;
  std::string object;
  std::string listing;
  std::string dependencies;
  bool announce = true;
  bool followsWarning = false; // about an option, which counts under /WX
};

struct LinkRequest {
  std::string linker;               // /Bl
  std::string executable;           // /Fe
  std::optional<std::string> map;   // /Fm
  std::optional<uint64_t> stack;    // /F
  bool debug = false;               // /Zi, /Zd
  std::vector<std::string> inputs;  // in the order given, with an object for each source
  std::vector<std::string> options; // after /link
};

struct Request {
  enum class Goal : uint8_t { Link, Assemble, Check, Usage, Help, Version };

  Goal goal = Goal::Link;
  bool banner = true;
  bool quiet = false;
  std::vector<Job> jobs;
  LinkRequest link;
  std::vector<std::string> responseFiles;
  std::vector<Error> warnings;
  std::vector<std::string> lateOptions; // those after the last source

  // The options so far. As in ml, each source takes those that come before it.
  Options options;
  std::string object;                      // /Fo
  std::string listing;                     // /Fl
  std::optional<std::string> dependencies; // --depfile
  bool useIncludeVariable = true;          // not /X
};

} // namespace omasm
