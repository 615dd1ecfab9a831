// One assembly of a document, or of the source that includes it, kept for questions about it.
// It is made on one thread and then belongs to one, since even a lookup interns a name.
#pragma once

#include "Asm/Assembly.h"
#include "Asm/Statements.h"
#include "Server/Project.h"
#include "Server/Trace.h"

namespace omasm::server {

/// A part of what Analysis::textOf() gives for a file.
struct Site {
  const SourceFile *file = nullptr;
  StringRef text;
};

struct Task {
  std::string document; // a canonical path
  Command command;
  Buffers buffers;
  Patience patience;
  /// Lines of the document that are assembled as if they were blank.
  std::vector<Trace::Obstacle> dropped;
};

class Analysis final : DiagnosticConsumer {
public:
  /// Assembles.
  explicit Analysis(Task given);

  StringRef textOf(const SourceFile &file) const;
  /// Without its end; null if the file has no such line. The first is 1.
  StringRef lineOf(const SourceFile &file, uint32_t line);
  uint32_t lineNumberOf(Site site);
  const Positions &positionsIn(const SourceFile &file);
  const std::string &pathOf(const SourceFile &file);
  /// Those of the source and its includes.
  std::vector<std::string> pathsRead();
  /// A file that is built in has no URI.
  lsp::Location locate(Site site);
  /// A diagnostic's range, or else the whole of its line.
  Site siteOf(const SourceRange &range);

  /// The bytes and relocations of a section, even after errors. Null if they cannot be had.
  const Module::Section *contentsOf(const Segment &segment);
  bool leadsTo(const Module::Relocation &relocation, Place place) const;
  bool hasEnded() const { return statements.preprocessor.hasStopped(); }

  const Task task;
  BufferFileSystem fileSystem;
  Sources sources;
  Diagnostics diagnostics;
  Assembly assembly;
  Context &context;
  Statements &statements;
  Trace trace;
  const Module *module = nullptr;
  std::vector<Diagnostic> problems; // without their statements
  unsigned errors = 0;

private:
  void consume(const Diagnostic &diagnostic) override;
  void writeSections();

  std::string documentText; // padded, and with the lines that were dropped
  bool isListening = true;
  std::map<const SourceFile *, Positions> positions;
  std::map<const SourceFile *, std::string> paths;
  std::optional<std::map<const Segment *, Module::Section>> writtenAfterErrors;
};

} // namespace omasm::server
