// What an assembly forgets as it goes, and an editor asks about later: the scope of each line, the
// lines that were skipped, the fields that were named, and what the document's own lines became.
#pragma once

#include "Lower/Procedures.h"
#include "Macro/Preprocessor.h"
#include "Server/MadeText.h"

#include <atomic>
#include <map>
#include <variant>

namespace omasm {
struct Class;
} // namespace omasm

namespace omasm::server {

/// When to give up on an assembly.
struct Patience {
  uint64_t expansions = UINT64_MAX; // of lines and bodies
  unsigned errors = 1000;
  const std::atomic<bool> *isCancelled = nullptr;
};

/// From the first line through the last.
struct LineRange {
  uint32_t first = 0;
  uint32_t last = 0;

  bool contains(uint32_t line) const { return line >= first && line <= last; }
};

class Trace final : ReadObserver, LineObserver, FieldObserver, TextObserver {
public:
  /// What holds at a line, and at those after it until the next State.
  struct State {
    uint32_t line = 0;
    const Label *procedure = nullptr;
    const Class *openClass = nullptr;
    const Environment *environment = nullptr;
  };
  /// A macro or a repeat block.
  struct Block {
    LineRange lines;
    std::vector<std::string> names; // its parameters and LOCALs
  };
  /// Of a file's first reading. All are in the order of their lines.
  struct File {
    std::vector<State> states;
    std::vector<LineRange> skipped;
    std::vector<LineRange> comments;
    std::map<uint32_t, Block> blocks;
    uint32_t endLine = 0; // of END
  };
  /// What a line of the document has become.
  struct Result {
    uint32_t line;
    Place start, end;
    std::string expansion;
    /// What its variables and text macros stood for just after it.
    SmallVector<std::pair<const Identifier *, std::variant<int64_t, std::string>>, 0> values;
    const SourceFile *included = nullptr;
  };
  /// Lines of the document that kept those after them from being assembled.
  struct Obstacle {
    LineRange lines;
    Error error;
    bool isProvisional = false; // more patience may get past it
  };
  /// By a field's name and a line, the structure. It is null where that line has several.
  using FieldLines = llvm::DenseMap<std::pair<const Identifier *, LineId>, const Type *>;

  Trace(Context &context, Preprocessor &preprocessor, Emitter &emitter, Labels &labels,
        Procedures &procedures, std::string documentPath, Patience patience);
  /// Stops watching.
  void finish();
  /// Says that the assembly has passed one of its limits in the current line.
  void noteRunaway(const Error &error);

  const File &of(const SourceFile &file) { return files[&file]; }
  State stateAt(const SourceFile &file, uint32_t line);
  bool isSkipped(const SourceFile &file, uint32_t line);
  bool isComment(const SourceFile &file, uint32_t line);
  const Result *resultOf(const SourceFile &file, uint32_t line) const;

  const SourceFile *document = nullptr; // if it has been read
  const Classes *classes = nullptr;     // if the object model has been included
  std::optional<Obstacle> obstacle;
  uint64_t expansions = 0;
  bool hasGivenUp = false;
  /// By procedure: its parameters, locals and labels.
  llvm::DenseMap<const Label *, std::vector<Symbol *>> scopes;
  FieldLines declaredFields;
  FieldLines selectedFields;
  MadeText madeText;

private:
  /// A file or a body that is being read, and its latest line.
  struct Reading {
    bool isMacro;
    size_t outerConditionals;
    const SourceFile *source = nullptr;
    File *file = nullptr; // null for a body, and for a file that is read again
    StringRef text;
    State before;
    uint32_t lastActive = 0;
    uint64_t expansionsBefore = 0;
    bool isSkipped = false;
    bool isComment = false;
    bool isInstruction = false;
  };

  void enter(bool isMacro) override;
  void leave() override;
  void read(StringRef text, bool isSkipped) override;
  void continued(StringRef text) override;
  void resume() override { readings.back().isSkipped = false; }
  void opens(const Token &first, const Token &second) override;
  void expanded(StringRef statement) override;
  void lexes(StringRef text) override;
  void declaredField(const Type &structure, const Identifier &name) override;
  void soughtField(const Type &structure, const Identifier &name) override;
  void collectedBody(Location opening, ArrayRef<StringRef> names, bool isClosed) override;
  void madeClasses(const Classes &made) override { classes = &made; }

  void countExpansion();
  void giveUp();
  void noteObstacle(const Reading &reading, uint32_t line, const Error &error);
  State currentState(uint32_t line);
  Place here() const;
  bool isInDocument(const Reading &reading) const;
  void beginFile(Reading &reading);
  void readAgain(Reading &reading, StringRef text);
  void finishLine(Reading &reading);
  void noteScope(const Label &procedure);
  void finishResult(const Reading &reading);

  Context &context;
  Preprocessor &preprocessor;
  Emitter &emitter;
  Labels &labels;
  Procedures &procedures;
  std::string documentPath;
  Patience patience;
  std::vector<Reading> readings;
  std::map<const SourceFile *, File> files;
  std::vector<Result> results;
  size_t scopedSoFar = 0;
  const Label *scopedFor = nullptr;
};

} // namespace omasm::server
