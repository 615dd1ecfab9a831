// What a module tells debuggers, in the terms of the source. Its names, types and lines last as
// long as the assembly.
#pragma once

#include "Basic/Sources.h"
#include "Model/Members.h"

#include <functional>
#include <string>
#include <vector>

namespace omasm {

struct SectionOffset {
  uint32_t section; // an index in Module::sections
  uint32_t offset;

  auto operator<=>(const SectionOffset &) const = default;
};

struct DebugData {
  enum class Level : uint8_t { None, Lines, Symbols };

  struct File {
    std::string path;
    std::function<ChecksumBytes()> checksum; // which takes a while
  };

  /// Where the code of a line begins.
  struct Line {
    SectionOffset place;
    uint32_t file; // an index in `files`
    uint32_t number;
  };

  /// A variable or a code label, as its type tells.
  struct Label {
    StringRef name;
    const Type *type;
    Extent extent;
    SectionOffset place;
    bool isGlobal;
  };

  /// A parameter or LOCAL, at an offset from the frame pointer.
  struct Local {
    StringRef name;
    const Type *type;
    Extent extent;
    int32_t offset;
  };

  struct Procedure {
    Label label;
    uint32_t prologueSize;
    uint32_t size;
    ArrayRef<Local> locals;
    ArrayRef<Label> labels;
  };

  struct TypeName {
    StringRef name;
    const Type *type;
  };

  /// What .FPO says of some code that has no frame pointer.
  struct FramelessCode {
    SectionOffset start;
    uint32_t size;
    uint64_t fields; // the second half of Windows' FPO_DATA
  };

  Level level = Level::None;
  std::string objectPath;      // empty if the object must be the same wherever it is written
  unsigned processorLevel = 0; // 3 for the 386, and so on
  std::vector<FramelessCode> framelessCode;

  // From Level::Lines on.
  Checksum checksum = Checksum::Sha256;
  std::vector<File> files;
  ArrayRef<Line> lines; // in the order of their places, each of which has code
  std::vector<Procedure> procedures;

  // At Level::Symbols.
  std::vector<Label> labels; // those outside the scope of any procedure
  std::vector<TypeName> typeNames;
  const Members *members = nullptr; // lists the fields of structures
};

} // namespace omasm
