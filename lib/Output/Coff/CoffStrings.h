// The string table of a COFF object, which holds the names that are too long for their fields.
//
// MC would hash and sort them all, which takes half of its time for an object with many symbols.
// But it copies a short name into its field unseen. So MC is given the field in place of the name,
// and keeps only the names that it has to know: those of sections and COMDATs, which come first.
#pragma once

#include "Basic/LLVM.h"

#include "llvm/BinaryFormat/COFF.h"

#include <string>

namespace omasm {

class CoffStrings {
public:
  using Field = SmallString<llvm::COFF::NameSize>;

  /// For a name that MC is given whole.
  void leaveRoomFor(StringRef name);
  /// Gives what a symbol's field holds, without the zeros at its end.
  Field add(StringRef name);
  /// Takes the next part of the table as MC writes it.
  void fillRoom(StringRef part);
  StringRef finish();

private:
  std::string table = std::string(sizeof(uint32_t), '\0'); // it starts with its size
  size_t room = table.size();
  size_t filled = 0;
};

} // namespace omasm
