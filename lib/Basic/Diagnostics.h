// Errors and warnings. Each layer declares its own in a Messages.h. A mistake throws an Error,
// which the statement loop reports before it goes on to the next line.
#pragma once

#include "Basic/Sources.h"

#include <string>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm {

/// As in ml, the number gives the severity: 1xxx is fatal, 2xxx an error, and 4xxx, 5xxx and 6xxx
/// are warnings of levels 1, 2 and 3. omasm's own messages take x9xx.
struct Message {
  unsigned code;
  const char *text;

  constexpr bool isFatal() const { return code < 2000; }
  constexpr bool isWarning() const { return code >= 4000; }
};

struct Error {
  Message message;
  std::string detail; // follows the text, after " : "
  StringRef culprit;  // the part of the line to point at
  std::string note;   // goes under the source line, such as "did you mean 'x'?"
  Location place;     // if it is not that of the current statement
};

[[noreturn]] void fail(const Message &message, const Twine &detail = {});
[[noreturn]] void failAt(StringRef culprit, const Message &message, const Twine &detail = {});

/// Thrown after a fatal error has been reported, to end the assembly.
struct Abort {};

class Diagnostics {
public:
  /// What a listing repeats of a report.
  struct Report {
    std::string heading;
    const char *line; // in a file's text
    bool isWarning;
  };

  Diagnostics(const Options &options, const Sources &sources, llvm::raw_ostream &out);

  /// Prints `error`, with `line` (the statement's text after expansion) under it. Throws Abort
  /// after a fatal error or too many errors.
  void report(const Error &error, Location place = {}, StringRef line = {});
  bool failed() const { return errors != 0 || (warned && options.warningsAreErrors); }
  /// They are kept only for a listing.
  ArrayRef<Report> reports() const { return kept; }

private:
  StringRef lineAt(Location place);
  void printHeading(llvm::raw_ostream &to, const Error &error, Location place) const;
  void printChain(Location place);

  const Options &options;
  const Sources &sources;
  llvm::raw_ostream &out;
  unsigned errors = 0;
  bool warned = false;
  std::vector<Report> kept;
  /// By file, as far as a report has needed them.
  std::vector<std::vector<uint32_t>> lineStarts;
};

} // namespace omasm
