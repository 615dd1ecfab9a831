// Puts a second core to work on a large file. A thread runs ahead of the assembly, and digests the
// lines that depend on nothing that the program has declared: most instructions, tables of
// numbers, and most lines of a header.
//
// The file is cut into blocks. The assembly never waits: it takes the digests of a block that is
// ready when it gets there, and reads any other as usual. The thread passes over the blocks that
// are too near to be ready in time. So the two share the work, and the object does not depend on
// how.
#pragma once

#include "Asm/Data.h"
#include "Macro/Preprocessor.h"

namespace omasm {

struct Digest;

class Scout final : public Lookahead {
public:
  Scout(Context &context, Preprocessor &preprocessor, MacroHost &host, Data &data,
        Structures &structures);
  ~Scout() override;

  /// Says that the current line may be one that a thread could have digested. After enough of them,
  /// one is started.
  void noteMissed() {
    const FileReader *reader = preprocessor.input.reader().asFile;
    if (!reader || !encloses(reader->file.text, context.origin.line))
      return;
    ++missed;
    if (missed == patience) [[unlikely]]
      consider(*reader);
  }
  /// Ends the thread, if there is one.
  void stop();

private:
  class Run;

  void takeLines(FileReader &reader) override;
  bool carryOut(const Digest &digest);
  bool declare(const Digest &digest);
  bool addField(const Digest &digest, Identifier &name);
  void consider(const FileReader &reader);

  Context &context;
  Preprocessor &preprocessor;
  MacroHost &host;
  Data &data;
  Structures &structures;
  std::unique_ptr<Run> run;
  unsigned missed = 0;
  unsigned patience = 64;
};

} // namespace omasm
