// The reader that lines are coming from, and the limits on how many may come.
#pragma once

#include "Basic/Nesting.h"
#include "Macro/Reader.h"
#include "Model/Context.h"

namespace omasm {

/// Sees the statements that lines become, for /EP.
class LineObserver {
public:
  virtual ~LineObserver() = default;

  /// A statement, or a label, in which nothing is left to expand.
  virtual void expanded(StringRef statement) = 0;
};

/// Sees the lines as they are read, for listings and editors.
class ReadObserver {
public:
  virtual ~ReadObserver() = default;

  virtual void enter(bool isMacro) = 0;
  virtual void leave() = 0;
  /// A file's line comes as it was typed. A skipped one is in a false conditional.
  virtual void read(StringRef text, bool isSkipped) = 0;
  /// More text that belongs to the latest line.
  virtual void continued(StringRef text) = 0;
  /// The latest line ends the skipping.
  virtual void resume() = 0;
  /// The latest line, or what is left of it, is a statement that starts with these.
  virtual void opens(const Token &first, const Token &second) = 0;
  /// The body of a macro or repeat block ends here. `names` are its parameters and LOCALs.
  virtual void collectedBody(Location /*opening*/, ArrayRef<StringRef> /*names*/,
                             bool /*isClosed*/) {}
};

class Input {
public:
  explicit Input(Context &context) : context(context) {}

  /// Makes a reader the current one for as long as it lasts.
  class Scope {
  public:
    /// `macro` is as in Frame.
    Scope(Input &input, Reader &reader, const SourceFile *file, const char *macro);
    ~Scope();
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;

  private:
    Nesting nesting;
    Input &input;
    Reader *outerReader;
    Origin outerOrigin;
  };

  Reader &reader() const { return *current; }
  /// Reads a line from the current reader, and makes it the current statement.
  bool next(Line &line) {
    context.origin.line = {}; // the reader may reuse that text, and then fail
    if (!current->next(line))
      return false;
    moveTo(line, /*isSkipped=*/false);
    return true;
  }
  bool nextConditional(Line &line) {
    context.origin.line = {};
    const bool hasLine = readObserver ? current->next(line) : current->nextConditional(line);
    if (hasLine)
      moveTo(line, /*isSkipped=*/true);
    return hasLine;
  }
  bool skipPastEndIf(bool hasChosen) { return !readObserver && current->skipPastEndIf(hasChosen); }
  /// Having read a COMMENT directive, skips its block. Gives false if that has no end.
  bool skipCommentBlock(Line operand);
  /// The lines of a body were joined when it was defined.
  bool isContinued(Line line) const {
    return current->asFile && (line.ends_with(",") || line.ends_with("{"));
  }
  /// While the line ends with a comma, appends the next one.
  Line joinContinuation(Line line, LineBuffer &buffer);

  LineObserver *observer = nullptr;
  ReadObserver *readObserver = nullptr;

private:
  void moveTo(Line line, bool isSkipped) {
    context.origin = {current->location(), line};
    if (readObserver) [[unlikely]]
      readObserver->read(current->typed(line), isSkipped);
  }

  Context &context;
  Reader *current = nullptr;
  unsigned depth = 0;
};

} // namespace omasm
