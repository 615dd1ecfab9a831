// Puts a second core to work on a large file of plain instructions. A thread runs ahead of the
// assembly, and encodes the lines that name nothing of the program's.
//
// The file is cut into blocks. The assembly never waits: it takes the code of a block that is ready
// when it gets there, and assembles any other as usual. The thread passes over the blocks that are
// too near to be ready in time. So the two share the work, and the object does not depend on how.
#pragma once

#include "Macro/Preprocessor.h"

namespace omasm {

class Scout final : public Lookahead {
public:
  Scout(Context &context, Preprocessor &preprocessor);
  ~Scout() override;

  /// Says that the current line was an instruction that a thread could have encoded. After enough
  /// of them, one is started.
  void noteMissed() {
    ++missed;
    if (missed == patience) [[unlikely]]
      consider();
  }
  /// Ends the thread, if there is one.
  void stop();

private:
  class Run;

  ArrayRef<uint8_t> codeOf(Line line) override;
  void consider();

  Context &context;
  Preprocessor &preprocessor;
  std::unique_ptr<Run> run;
  unsigned missed = 0;
  unsigned patience = 128;
};

} // namespace omasm
