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

/// Appends text that may be read ahead in. Copying whole blocks is quicker than a call to memcpy.
inline void appendLine(SmallVectorImpl<char> &out, Line text) {
  constexpr size_t block = SourceFile::padding;
  out.reserve(out.size() + text.size() + block);
  char *const room = out.end();
  std::memcpy(room, text.data(), block);
  for (size_t done = block; done < text.size(); done += block)
    std::memcpy(room + done, text.data() + done, block);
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
