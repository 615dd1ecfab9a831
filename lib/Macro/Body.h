// The body of a macro or repeat block. It is searched for its parameters once, when it is defined,
// so that expanding a line is only copying.
#pragma once

#include "Basic/Identifiers.h"
#include "Lex/Line.h"

namespace omasm {

/// The text of each parameter of one expansion, then of each LOCAL.
class Arguments {
public:
  size_t size() const { return ends.size(); }
  StringRef operator[](size_t index) const {
    assert(index < size());
    size_t start = index ? ends[index - 1] : 0;
    return {text.data() + start, ends[index] - start};
  }

  /// Where the next argument is built.
  SmallVectorImpl<char> &buffer() { return text; }
  size_t pendingSize() const { return text.size() - (ends.empty() ? 0 : ends.back()); }
  void finishArgument() { ends.push_back(text.size()); }
  void add(StringRef argument) {
    text.append(argument.begin(), argument.end());
    finishArgument();
  }
  void truncate(size_t count) {
    ends.truncate(count);
    text.truncate(count ? ends.back() : 0);
  }

private:
  SmallVector<char, 128> text;
  SmallVector<uint32_t, 12> ends;
};

class Body {
public:
  struct Entry {
    uint32_t start; // in `text`
    uint32_t end;
    uint32_t firstHole;
    uint32_t endHole;
    uint32_t number; // of its line in the file
    Keyword first;   // the directive that it opens with
    bool mayOpenWithAnything;
  };

  const SourceFile *file = nullptr;
  Location ending; // of its ENDM, if that stands in a file
  unsigned localCount = 0;

  /// Adds a line, with a hole wherever it has one of `names`. `texts` are its parts that are not
  /// code.
  void add(Line line, ArrayRef<StringRef> texts, unsigned number, Keyword first,
           ArrayRef<StringRef> names, const Identifiers &identifiers);
  void finish() { text.append(SourceFile::padding, '\0'); }

  ArrayRef<Entry> entries() const { return lines; }
  size_t footprint() const {
    return sizeof(Body) + text.capacity() + holes.capacity_in_bytes() + lines.capacity_in_bytes();
  }
  Line expand(const Entry &entry, const Arguments &arguments, LineBuffer &buffer) const;
  bool endsWithBlankArgument(const Entry &entry, const Arguments &arguments) const {
    return entry.firstHole != entry.endHole && holes[entry.endHole - 1].position == entry.end &&
           arguments[holes[entry.endHole - 1].argument].empty();
  }

private:
  struct Hole {
    uint32_t position; // in `text`
    uint32_t argument;
  };

  SmallVector<char, 0> text;
  SmallVector<Hole, 0> holes;
  SmallVector<Entry, 0> lines;
};

} // namespace omasm
