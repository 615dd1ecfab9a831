// The text that an assembly has read though no file has it: the lines of macros, and what text
// macros have made of a line. A name that is not in it has had no dealings with macros.
#pragma once

#include "Basic/LLVM.h"

#include <string>
#include <vector>

namespace omasm::server {

class MadeText {
public:
  /// `written` is the line of a file that it was made from, if any, and must last.
  void add(StringRef text, StringRef written = {});
  /// Whether the name may be in some text more often than it was written there.
  bool mayHave(StringRef name) const;

private:
  struct Piece {
    uint32_t end; // in `all`
    StringRef written;
  };

  std::string all;
  std::vector<Piece> pieces;
  bool isComplete = true;
};

} // namespace omasm::server
