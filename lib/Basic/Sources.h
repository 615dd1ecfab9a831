// The files that an assembly reads, and places in them. A place remembers the chain of includes
// and macro calls that led to it, in eight bytes.
#pragma once

#include "Basic/HostFileSystem.h"
#include "Basic/LLVM.h"
#include "Basic/Options.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace omasm {

struct SourceFile {
  std::string path; // as messages show it, and as it can be opened
  /// The bytes as typed, without a byte order mark. UTF-16 has become UTF-8, and a Ctrl-Z outside
  /// strings a blank. It holds no NUL, and `padding` NULs follow it so that scanners may read
  /// ahead.
  StringRef text;
  StringRef bytes;    // as they are on disk
  unsigned index = 0; // in Sources::files()
  /// The LineId that is one before its first line's.
  uint64_t lineBase = 0;
  bool isBuiltIn = false; // so no file has its path

  static constexpr size_t padding = 32;
};

/// The start of the line after the one that ends at `at`, within a SourceFile's text. A line ends
/// at LF, CR, CR LF, LF CR, or the CR CR LF that a second conversion to CR LF leaves.
inline const char *skipLineEnd(const char *at) {
  if (at[0] == '\n')
    return at + (at[1] == '\r' ? 2 : 1);
  if (at[1] == '\n')
    return at + 2;
  return at + (at[1] == '\r' && at[2] == '\n' ? 3 : 1);
}

/// Whether `inner` is a part of `outer`, and not just equal to one.
inline bool encloses(StringRef outer, StringRef inner) {
  return std::less_equal()(outer.begin(), inner.begin()) &&
         std::less_equal()(inner.end(), outer.end());
}

struct Location {
  uint32_t frame = 0; // 0 for no place at all
  uint32_t line = 0;  // in the frame's file

  bool operator==(const Location &) const = default;
};

/// A line of a file, in few bits and without the chain that led to it. Each file has a run of them,
/// as long as it could have lines. 0 is for no line, and for those past the first 256 MB of text.
using LineId = uint32_t;
inline constexpr unsigned lineIdBits = 28;

struct FileLine {
  const SourceFile *file = nullptr;
  uint32_t line = 0;
};

/// One reading of a file, or one expansion of a macro or repeat block.
struct Frame {
  Location caller;        // the INCLUDE or the call; no place for the main file
  const SourceFile *file; // for an expansion, where the body was written
  const char *macro;      // the macro's name, "" for a repeat block, null for a file
};

using ChecksumBytes = SmallVector<uint8_t, 32>;

class Sources {
public:
  explicit Sources(const Options &options, llvm::vfs::FileSystem &fileSystem = hostFileSystem());
  ~Sources();

  /// Reads the file that the command line names. Throws Error if it cannot.
  const SourceFile &openMain(StringRef path);
  /// Finds and reads an INCLUDE operand, or gives null. A file is read only once.
  const SourceFile *openInclude(StringRef name, const SourceFile &includer);
  /// Makes a file of text that the assembler carries.
  const SourceFile &openBuiltIn(StringRef name, StringRef text);
  ArrayRef<const SourceFile *> files() const;
  /// A line without its end; null if the file has no such line. The first is 1.
  StringRef lineText(const SourceFile &file, uint32_t line);
  /// Says that what has been read of a file will hardly be looked at again.
  void releasePages(const SourceFile &file);
  /// Of a file as it is on disk, by the method that the options choose.
  ChecksumBytes checksum(const SourceFile &file);
  /// Starts on a large file's checksum in another thread, if the object will need it.
  void prepareChecksum(const SourceFile &file);

  uint32_t enter(const Frame &frame) {
    frames.push_back(frame);
    return frames.size() - 1;
  }
  /// Forgets a finished frame unless a kept place needs it, so that loops use no memory.
  void leave(uint32_t frame) {
    if (frame > lastKept && frame + 1 == frames.size())
      frames.pop_back();
  }
  /// Makes a place valid until the end of the assembly.
  Location keep(Location place) {
    lastKept = std::max(lastKept, place.frame);
    return place;
  }
  const Frame &frame(Location place) const { return frames[place.frame]; }
  /// The line of a file from which `place` was reached, through any macro calls.
  Location inFile(Location place) const {
    while (frame(place).macro)
      place = frame(place).caller;
    return place;
  }
  /// Of the line that inFile() gives.
  LineId lineId(Location place) const {
    place = inFile(place);
    const uint64_t id = place.frame ? frame(place).file->lineBase + place.line : 0;
    return id < (1U << lineIdBits) ? id : 0;
  }
  FileLine lineWithId(LineId id) const;

private:
  void expectText(const SourceFile &file);

  struct Files;
  std::unique_ptr<Files> store;
  std::vector<Frame> frames{Frame{}};
  uint32_t lastKept = 0;
};

} // namespace omasm
