// The lines of an assembly as a listing shows them, with what each one produced.
#pragma once

#include "Code/Chunk.h"

#include "llvm/ADT/DenseSet.h"

#include <variant>

namespace omasm {

struct Transcript {
  explicit Transcript(Arena &arena) : lines(arena) {}

  /// The bytes between two places of a segment. With none, a listing shows only the offset.
  struct Span {
    Place start;
    uint32_t endFragments;
    int32_t endBytes;

    Place end() const { return {start.segment, endFragments, endBytes}; }
  };
  struct FieldOffset {
    uint32_t offset;
  };
  /// What PAGE and SUBTITLE set.
  struct Page {
    enum class Break : uint8_t { None, Page, Section };

    StringRef subtitle;
    uint16_t length = 0;
    uint16_t width = 0;
    Break before = Break::None;
  };

  struct Line {
    const char *start = nullptr; // of one or more lines of text; null for generated code
    uint32_t length = 0;
    uint16_t macroDepth = 0;
    bool isIncluded = false;
    bool isInstruction = false;
    /// Also the number or text that it equates, or the structure that it opens.
    std::variant<std::monostate, Span, FieldOffset, Page, int64_t, StringRef, const Type *> result;

    bool hasResult() const { return !std::holds_alternative<std::monostate>(result); }
    StringRef text() const { return {start, length}; }
  };

  std::string title;
  Page firstPage;
  ArenaDeque<Line> lines;
  /// By section, in the order of their final offsets.
  std::vector<std::vector<Annotation>> annotations;
  /// The texts of generated instructions, if the listing is to show them.
  ArrayRef<StringRef> generated;
  /// Those that .NOCREF keeps out of the symbol tables.
  llvm::DenseSet<const Identifier *> unlistedNames;
};

} // namespace omasm
