// Turns an Error and its place into a Diagnostic, which is plain data, and gives that to each
// consumer: the printer, the listing, or an editor.
#pragma once

#include "Basic/Message.h"

#include "llvm/ADT/DenseSet.h"

#include <optional>

namespace omasm {

/// A part of one line of a file.
struct SourceRange {
  const SourceFile *file = nullptr; // null for no place, or for generated text
  uint32_t line = 0;
  StringRef lineText; // within the file's text
  // Columns, in bytes from 0.
  uint32_t begin = 0;
  uint32_t end = 0;

  StringRef text() const { return lineText.slice(begin, end); }
};

/// Its ranges last as long as the Sources, but `statement` and `mark` only while it is consumed.
struct Diagnostic {
  /// One step on the way from the main file to the statement.
  struct Step {
    enum class Kind : uint8_t { Include, Macro, RepeatBlock };
    Kind kind;
    StringRef macro;
    SourceRange range; // the INCLUDE, or the line of the body
  };
  struct FixIt {
    SourceRange range;
    std::string replacement;
  };

  Message message;
  std::string detail;
  /// The culprit, or its whole line if that is not to be seen there. Within a macro, the line is
  /// that of the outermost call.
  SourceRange range;
  StringRef statement; // after expansion
  StringRef mark;      // the culprit within `statement`; null if it is not known
  std::string note;
  std::optional<FixIt> fixIt;
  std::vector<Step> chain; // the innermost first
};

class DiagnosticConsumer {
public:
  virtual ~DiagnosticConsumer() = default;
  virtual void consume(const Diagnostic &diagnostic) = 0;
};

/// Thrown after a fatal error has been reported, to end the assembly.
struct Abort {
  Message cause;
};

class Diagnostics {
public:
  Diagnostics(const Options &options, Sources &sources) : options(options), sources(sources) {}

  void addConsumer(DiagnosticConsumer &consumer) { consumers.push_back(&consumer); }

  /// `statement` is the line's text after expansion. Throws Abort after a fatal error or too many
  /// errors.
  void report(const Error &error, Location place = {}, StringRef statement = {});
  /// Whether the options let a message be seen.
  bool shows(const Message &message) const { return message.level() <= options.warningLevel; }
  /// Counts a warning that was given before this assembly began.
  void inheritWarning() { warned = true; }
  bool failed() const { return errors != 0 || (warned && options.warningsAreErrors); }
  bool hasAborted() const { return aborted; }

  /// For an editor: neither a missing file, an unmatched block nor the count of errors is the end.
  bool keepsGoing = false;

private:
  bool isRepeated(const Message &message, Location place);
  SourceRange rangeOf(StringRef culprit, Location place);
  Diagnostic describe(const Error &error, Location place, StringRef statement);

  const Options &options;
  Sources &sources;
  SmallVector<DiagnosticConsumer *, 2> consumers;
  unsigned errors = 0;
  bool warned = false;
  bool aborted = false;
  /// The messages that a line gets once, by their text, file and line.
  llvm::DenseSet<std::tuple<const char *, const SourceFile *, uint32_t>> given;
};

} // namespace omasm
