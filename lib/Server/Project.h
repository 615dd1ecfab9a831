// What the files around a document say about it: its options, and the sources that may include it.
#pragma once

#include "Basic/Options.h"
#include "Server/Buffers.h"

namespace omasm::server {

/// How to assemble a source.
struct Command {
  std::string source; // a canonical path
  Options options;
  bool guessesTarget = false; // as no file gives options
  bool isListed = false;      // in compile_commands.json
  std::string flaw;           // why the file that gives its options cannot be used
};

class Project {
public:
  /// The project of the file at `path` is the workspace `root` if that holds it, else its folder.
  Project(StringRef root, StringRef path, const Buffers &buffers);

  /// From the nearest compile_commands.json that lists the source, or compile_flags.txt.
  Command commandFor(const std::string &source);
  /// The files that name this one, then those that name them, and so on.
  std::vector<std::string> possibleIncluders();
  /// Its sources, include files, and C and linker files. None if it has too many to go through.
  std::optional<std::vector<std::string>> files();
  /// Its sources and then its include files; if it has too many, those that are open.
  std::vector<std::string> assemblyFiles();
  StringRef folder() const { return root; }
  bool holds(StringRef file) const;

  BufferFileSystem fileSystem;

private:
  struct Entry {
    std::string directory;
    std::vector<std::string> words;
  };
  struct Database {
    std::map<std::string, Entry> entries; // by source
    std::string flaw;
  };

  const Database &databaseIn(StringRef folder);
  std::optional<Entry> flagsIn(StringRef folder, StringRef source);

  std::string path;
  std::string root;
  std::map<std::string, Database> databases; // by folder
};

} // namespace omasm::server
