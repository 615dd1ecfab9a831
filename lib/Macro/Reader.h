// The places that lines come from: a file, or one expansion of a body.
#pragma once

#include "Basic/Budget.h"
#include "Lex/LineScanner.h"
#include "Macro/Body.h"

namespace omasm {

class FileReader;

class Reader {
public:
  virtual ~Reader() = default;

  /// Gives the next line, valid until the next call, and notes its number.
  virtual bool next(Line &line) = 0;
  /// The same, but free to pass over lines that cannot be conditional directives.
  virtual bool nextConditional(Line &line) = 0;
  /// Having given a conditional directive whose lines are not to be assembled, goes past its ENDIF
  /// if that is known to be all that is left to do. `hasChosen` is true if no later branch can be
  /// taken.
  virtual bool skipPastEndIf(bool /*hasChosen*/) { return false; }
  /// Having given a COMMENT directive, skips its block. Gives false if that has no end.
  virtual bool skipCommentBlock(Line operand) = 0;
  /// The latest line, which was given as `line`, with its comment and blanks if it has kept them.
  virtual StringRef typed(Line line) const { return line; }

  /// Whether a blank argument has been put at the end of the latest line.
  virtual bool endsWithBlankArgument() const { return false; }

  Location location() const { return {frame, lineNumber}; }

  // These two stand apart, or the compiler would load them as one just after a store to one,
  // which stalls.
  uint32_t frame = 0;
  alignas(8) uint32_t lineNumber = 0;
  FileReader *asFile = nullptr;
  /// The name that the latest line opens with, if that is known without lexing it.
  Identifier *opening = nullptr;

  /// Set to make the statement loop leave this reader.
  bool isFinished = false;
};

class FileReader final : public Reader {
public:
  FileReader(Sources &sources, const SourceFile &file)
      : file(file), scanner(file.text), sources(sources) {
    asFile = this;
  }

  bool next(Line &line) override {
    bool found = nextConditional(line);
    if (budget && found && !line.empty()) [[unlikely]]
      budget->chargeLine(line);
    return found;
  }
  bool nextConditional(Line &line) override {
    const bool found = scanner.next(line);
    noteLine();
    return found;
  }
  bool skipCommentBlock(Line operand) override { return scanner.skipCommentBlock(operand); }
  StringRef typed(Line) const override { return scanner.typed(); }

  /// Of the next line, in the file's text.
  size_t position() const { return scanner.position() - file.text.begin(); }
  Location nextLocation() const { return {frame, scanner.nextLineNumber()}; }
  void skipLine(size_t length) {
    scanner.skipLine(length);
    noteLine();
  }

  const SourceFile &file;
  /// What pays for its statements, if the file has been read before.
  Budget *budget = nullptr;

private:
  static constexpr unsigned linesKeptInMemory = 65536;

  void noteLine() {
    lineNumber = scanner.lineNumber();
    if (lineNumber % linesKeptInMemory == 0) [[unlikely]]
      sources.releasePages(file);
  }

  LineScanner scanner;
  Sources &sources;
};

class BodyReader final : public Reader {
public:
  BodyReader(const Body &body, const Arguments &arguments, const Identifiers &identifiers,
             Budget &budget)
      : body(body), arguments(arguments), identifiers(identifiers), budget(budget) {}

  bool next(Line &line) override;
  bool nextConditional(Line &line) override;
  bool skipPastEndIf(bool hasChosen) override;
  /// A body keeps no comments, so this one came from an argument and ends with its line.
  bool skipCommentBlock(Line) override { return true; }

  /// Whether the latest line has had an argument put into it.
  bool hasSubstituted() const {
    return index && body.entries()[index - 1].firstHole != body.entries()[index - 1].endHole;
  }
  bool endsWithBlankArgument() const override {
    return index && body.endsWithBlankArgument(body.entries()[index - 1], arguments);
  }
  void rewind() { index = 0; }
  /// Goes to the line `:label`, if there is one.
  bool jumpTo(StringRef label);

private:
  Line expand(const Body::Entry &entry, LineBuffer &into);

  const Body &body;
  const Arguments &arguments;
  const Identifiers &identifiers;
  Budget &budget;
  size_t index = 0;
  LineBuffer buffer;
};

} // namespace omasm
