// Cuts a file into logical lines: without comments and outer blanks, and joined where a backslash
// continues them. Most lines are handed on where they lie, without a copy.
#pragma once

#include "Lex/Line.h"

namespace omasm {

/// The length of a line without its comment.
size_t codeLength(StringRef line);

class LineScanner {
public:
  /// `text` runs to the end of a SourceFile's.
  explicit LineScanner(StringRef text) : at(text.begin()), end(text.end()) {}

  /// Gives the next line, valid until the next call, or false at the end of the file.
  bool next(Line &line);
  /// Of the first physical line of the latest logical one.
  unsigned lineNumber() const { return linesBefore + 1; }
  /// The physical lines of the latest logical one, as they were typed.
  StringRef typed() const { return {start, static_cast<size_t>(at - start)}; }
  /// Passes over the next line, which is one physical line of `length` characters with its end.
  void skipLine(size_t length) {
    start = at;
    at += length;
    linesBefore = linesRead;
    ++linesRead;
  }
  const char *position() const { return at; }
  unsigned nextLineNumber() const { return linesRead + 1; }
  /// Having given a COMMENT directive, skips its block. Gives false if the file ends first.
  bool skipCommentBlock(Line operand);

private:
  StringRef takePhysicalLine();
  Line scanWithCare();
  bool appendCode(StringRef physical);

  const char *at;
  const char *end;
  const char *start = nullptr;
  unsigned linesBefore = 0; // those before `start`
  unsigned linesRead = 0;
  LineBuffer joined;
};

} // namespace omasm
