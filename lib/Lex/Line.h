// Text that can be scanned a block at a time, because readable bytes follow it.
#pragma once

#include "Basic/Limits.h"
#include "Basic/Sources.h"
#include "Lex/Messages.h"

namespace omasm {

/// A logical line, or a part of one. The character after it is no part of a name or number, and
/// SourceFile::padding bytes may be read there.
using Line = StringRef;

/// Copies text into `room`, which is longer than it by SourceFile::padding.
inline Line copyLine(StringRef text, char *room) {
  char *end = llvm::copy(text, room);
  std::fill_n(end, SourceFile::padding, '\0');
  return {room, text.size()};
}

/// Copies text that may be read ahead in, and gives the end of the copy. It may write
/// SourceFile::padding bytes more, since copying whole blocks is quicker than a call to memcpy.
inline char *copyBlocks(Line text, char *room) {
  constexpr size_t block = SourceFile::padding;
  std::memcpy(room, text.data(), block);
  if (text.size() > block) [[unlikely]]
    std::memcpy(room, text.data(), text.size());
  return room + text.size();
}

inline void appendLine(SmallVectorImpl<char> &out, Line text) {
  out.reserve(out.size() + text.size() + SourceFile::padding);
  copyBlocks(text, out.end());
  out.resize_for_overwrite(out.size() + text.size());
}

class LineBuffer {
public:
  LineBuffer() = default;
  explicit LineBuffer(StringRef text) { *this += text; }

  LineBuffer &operator+=(StringRef text) {
    if (storage.size() + text.size() > limits::textLength)
      fail(msg::lineTooLong);
    storage.append(text.begin(), text.end());
    return *this;
  }
  /// The same as +=, for text that may be read ahead in.
  void appendLine(Line text) {
    if (storage.size() + text.size() > limits::textLength)
      fail(msg::lineTooLong);
    omasm::appendLine(storage, text);
  }
  LineBuffer &operator+=(char c) {
    storage.push_back(c);
    return *this;
  }

  /// Makes it `length` characters that are yet to be written, with room for copyBlocks().
  char *overwrite(size_t length) {
    if (length > limits::textLength)
      fail(msg::lineTooLong);
    storage.reserve(length + SourceFile::padding);
    storage.resize_for_overwrite(length);
    return storage.data();
  }

  size_t size() const { return storage.size(); }
  void truncate(size_t size) { storage.truncate(size); }
  void clear() { storage.clear(); }

  /// Valid until the next change.
  Line line() {
    storage.reserve(storage.size() + SourceFile::padding);
    std::fill_n(storage.end(), SourceFile::padding, '\0');
    return {storage.data(), storage.size()};
  }

private:
  SmallVector<char, 232> storage;
};

} // namespace omasm
