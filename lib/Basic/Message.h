// The kinds of error, warning and note. Each layer declares its own in a Messages.h. A mistake
// throws an Error, which the statement loop reports before it goes on to the next line.
#pragma once

#include "Basic/Sources.h"

#include <string>

namespace omasm {

enum class Severity : uint8_t { Note, Warning, Error, Fatal };

namespace msg {

/// In place of a message's number. ml gives no such advice, so /WX does not fail on it.
inline constexpr unsigned note = 0;

/// How an error bears on the rest of the assembly.
enum Trait : unsigned {
  /// In an instruction or data, ml reports it only after it has read the whole source.
  SecondPass = 1 << 0,
  /// No later definition can mend it.
  Definite = 1 << 1,
  /// It is about the statement's place, and so holds for line after line.
  Persistent = 1 << 2,
  /// Any further error in its line is its result.
  SpoilsLine = 1 << 3,
  /// Its line is dropped, though that may have been meant to open or close a block.
  LosesLine = 1 << 4,
  /// A dropped line can be its cause.
  FollowsLoss = 1 << 5,
  /// Its detail is a name that has no definition.
  NamesUndefined = 1 << 6,
  /// It says that time, memory or patience has run out, so no more work may follow.
  Exhausts = 1 << 7,
  /// A line gets it once, however often the line is assembled. So it is with every note.
  OncePerLine = 1 << 8,
};

} // namespace msg

/// As in ml, the number gives the severity: 1xxx is fatal, 2xxx an error, and 4xxx, 5xxx and 6xxx
/// are warnings of levels 1, 2 and 3. omasm's own errors take x9xx.
struct Message {
  unsigned code;
  const char *text;
  unsigned traits = 0;

  constexpr Severity severity() const {
    if (code == msg::note)
      return Severity::Note;
    if (code < 2000)
      return Severity::Fatal;
    return code < 4000 ? Severity::Error : Severity::Warning;
  }
  constexpr bool isFatal() const { return severity() == Severity::Fatal; }
  /// Whether it fails the assembly under any options.
  constexpr bool isError() const { return severity() >= Severity::Error; }
  /// The least /W that shows it.
  constexpr unsigned level() const {
    if (isError())
      return 0;
    return severity() == Severity::Note ? 1 : (code / 1000) - 3;
  }
  constexpr bool has(msg::Trait trait) const { return (traits & trait) != 0; }
};

/// Advice that goes under a message.
struct Hint {
  Hint() = default;
  Hint(const char *text) : text(text) {}
  Hint(std::string text) : text(std::move(text)) {}

  bool empty() const { return text.empty(); }

  std::string text;
  /// For "did you mean": the name as it was typed, and the one to put in its place.
  std::string misspelt;
  std::string replacement;
};

/// The part of a line that an error points at. It has its own text, since the line may be gone by
/// the time that the error is caught.
class Culprit {
public:
  Culprit() = default;
  Culprit(StringRef part) : text(part), address(reinterpret_cast<uintptr_t>(part.data())) {}

  /// The part itself, if `line` is the one that it was taken from; else null.
  StringRef placeIn(StringRef line) const;

private:
  std::string text;
  uintptr_t address = 0; // tells it from a like part of the same line
};

struct Error {
  Message message;
  std::string detail; // follows the text, after " : "
  Culprit culprit;
  Hint note;
  Location place; // if it is not that of the current statement
};

[[noreturn]] void fail(const Message &message, const Twine &detail = {});
[[noreturn]] void failAt(StringRef culprit, const Message &message, const Twine &detail = {});

} // namespace omasm
