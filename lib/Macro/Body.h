// The body of a macro or repeat block. It is searched for its parameters once, before its first
// expansion, so that expanding a line is only copying.
#pragma once

#include "Basic/Identifiers.h"
#include "Lex/Line.h"

namespace omasm {

/// The text of each parameter of one expansion, then of each LOCAL. It may be read ahead in.
class Arguments {
public:
  size_t size() const { return bounds.size() - 1; }
  StringRef operator[](size_t index) const {
    assert(index < size());
    return {text.data() + bounds[index], bounds[index + 1] - bounds[index]};
  }

  /// Where the next argument is built.
  SmallVectorImpl<char> &buffer() { return text; }
  size_t pendingSize() const { return text.size() - bounds.back(); }
  void finishArgument() {
    text.reserve(text.size() + SourceFile::padding);
    bounds.push_back(text.size());
  }
  void add(StringRef argument) {
    text.append(argument.begin(), argument.end());
    finishArgument();
  }
  void truncate(size_t count) {
    bounds.truncate(count + 1);
    text.truncate(bounds.back());
  }

private:
  SmallVector<char, 256> text;
  SmallVector<uint32_t, 12> bounds{0};
};

class Body {
public:
  struct Entry {
    Identifier *opening; // the name that it opens with, whatever the arguments; or null
    uint32_t start;      // in `text`
    uint32_t end;
    uint32_t number;   // of its line in the file
    Keyword directive; // that it opens with, after any label or %
    uint32_t firstHole = 0;
    uint32_t endHole = 0;
    /// The first entry from here that may end the skipping of a false conditional.
    uint32_t nextBranch = 0;
    /// Of a conditional directive: the ENDIF of its block, if nothing can be wrong with that or
    /// with the directives between them. Otherwise 0.
    uint32_t blockEnd = 0;
  };

  const SourceFile *file = nullptr;
  Location ending; // of its ENDM, if that stands in a file
  unsigned localCount = 0;
  bool isCaseSensitive = false; // as names were when it was defined

  /// `texts` are the parts of the line that are not code.
  void add(Line line, ArrayRef<StringRef> texts, unsigned number, Keyword directive,
           Identifier *opening);
  /// The names are those of the parameters, then of the LOCALs.
  void finish(ArrayRef<StringRef> replacedNames, bool caseCounts);
  /// To be called before an expansion. Most macros of a header never have one.
  void prepare();

  ArrayRef<Entry> entries() const { return lines; }
  /// Its holes are taken to need as much as its text.
  size_t footprint() const {
    return sizeof(Body) + 2 * text.capacity() + lines.capacity_in_bytes();
  }
  Line expand(const Entry &entry, const Arguments &arguments, LineBuffer &buffer) const {
    assert(isPrepared);
    return entry.firstHole == entry.endHole ? textOf(entry) : paste(entry, arguments, buffer);
  }
  bool endsWithBlankArgument(const Entry &entry, const Arguments &arguments) const {
    return entry.firstHole != entry.endHole && holes[entry.endHole - 1].end == entry.end &&
           arguments[holes[entry.endHole - 1].argument].empty();
  }

private:
  /// A stretch of `text` that an argument replaces.
  struct Hole {
    uint32_t start;
    uint32_t end;
    uint32_t argument;
  };

  Line textOf(const Entry &entry) const { return {&text[entry.start], entry.end - entry.start}; }
  void findHoles(const Entry &entry, ArrayRef<uint32_t> bounds);
  bool opensWithHole(const Entry &entry) const;
  uint32_t branchFrom(uint32_t index) const {
    return index == lines.size() ? index : lines[index].nextBranch;
  }
  uint32_t findBlockEnd(uint32_t index) const;
  void findBranches();
  Line paste(const Entry &entry, const Arguments &arguments, LineBuffer &buffer) const;

  // Most repeat blocks fit in these, and many are collected each time that a macro is called.
  SmallVector<char, 128> text;
  SmallVector<Hole, 4> holes;
  SmallVector<Entry, 3> lines;
  SmallVector<StringRef, 2> names;
  SmallVector<uint32_t, 2> textBounds; // where each stretch of text starts and ends
  bool isPrepared = false;
};

} // namespace omasm
