// What debuggers and listings want to know of the source, and the assembler would otherwise forget.
// It stays empty unless an option or .FPO asks for one of those.
#pragma once

#include "Basic/Sources.h"
#include "Model/Symbol.h"

namespace omasm {

struct DebugInfo {
  explicit DebugInfo(Budget &budget) : budget(budget) {}

  /// Where the code of a line begins.
  struct Line {
    Place place;
    uint32_t file; // an index in Sources::files()
    uint32_t number;
  };

  /// They have an arena of their own, which is freed before the object is written.
  struct Lines {
    explicit Lines(Budget &budget) : arena(budget) {}

    Arena arena;
    ArenaDeque<Line> noted{arena};
  };

  struct Procedure {
    const Label *label;
    Place body; // after the prologue
    Place end;
    /// Its parameters, locals and labels, in the order of their definition.
    ArrayRef<Symbol *> names;
  };

  /// What .FPO says of the code from `start` to the end of its procedure.
  struct Frame {
    const Label *procedure;
    Place start;
    uint64_t fields; // the second half of an FPO_DATA
  };

  /// Code from a macro counts as that of the user's line that led to it.
  void addLine(Place place, Location location, Sources &sources) {
    location = sources.inFile(location);
    const SourceFile &file = *sources.frame(location).file;
    const Line line{place, file.index, location.line};
    if (!lines) {
      sources.prepareChecksum(file);
      lines.emplace(budget).noted.push_back(line);
      return;
    }
    const Line &last = lines->noted.back();
    if (last.number != line.number || last.file != line.file || last.place.segment != place.segment)
      lines->noted.push_back(line);
  }

  Budget &budget;
  std::optional<Lines> lines; // if there are any
  std::vector<Procedure> procedures;
  std::vector<Frame> frames;
};

} // namespace omasm
