// A run of finished bytes, and the places in it where an address goes.
#pragma once

#include "Code/Module.h"
#include "Model/Symbol.h"
#include "X86/Mnemonic.h"

#include <vector>

namespace omasm {

/// The field holds the addend.
struct Fixup {
  const Label *label;
  uint32_t offset;
  RelocationKind kind;
  FrameId frame = FrameId::Usual;
};

/// Tells a listing how to show some bytes.
struct Annotation {
  enum class Kind : uint8_t {
    Number,
    Repeat,    // `count` times
    Generated, // an instruction that no line spells out; `count` is the index of its text
    Branch,    // `mnemonic`, to the offset `count`
    Prefix,    // `count` is its x86::PrefixRole
  };

  Kind kind;
  uint32_t offset;
  uint32_t size;
  uint32_t count = 0;
  x86::Mnemonic mnemonic{};
};

class Chunk {
public:
  struct Mark {
    uint32_t size = 0;
    uint32_t fixups = 0;
  };

  /// Only the size counts in an uninitialized chunk.
  bool isUninitialized = false;
  bool isListed = false;
  bool notesGaps = false;
  /// Zeros at the end are left out, so that reserving space costs nothing.
  SmallVector<uint8_t, 0> bytes;
  std::vector<Fixup> fixups;
  SmallVector<Module::Range, 0> gaps; // what `?` has left unwritten, if it notes that
  /// If it is listed. They are in order, and each comes before those that lie within it.
  SmallVector<Annotation, 0> annotations;

  uint32_t size() const { return length; }
  Mark mark() const { return {length, static_cast<uint32_t>(fixups.size())}; }
  /// The memory that what has been appended since `start` takes, or will in the end.
  size_t footprint(Mark start) const {
    return isUninitialized ? 0
                           : length - start.size + (fixups.size() - start.fixups) * sizeof(Fixup);
  }
  bool endsInGap() const { return !gaps.empty() && gaps.back().end == length; }
  void truncate(Mark mark);

  void append(ArrayRef<uint8_t> more) {
    if (bytes.size() != length || more.size() > bytes.capacity() - length) [[unlikely]] {
      if (!makeRoom(more.size()))
        return;
    }
    bytes.append(more.begin(), more.end());
    length += more.size();
  }
  /// Appends the low `size` bytes of a number, extending its sign past eight.
  void appendInteger(int64_t value, unsigned size) {
    annotateNumber(length, size);
    std::array<uint8_t, 8> low;
    llvm::support::endian::write64le(low.data(), value);
    appendFront(low, std::min(size, 8U));
    for (unsigned done = 8; done < size; ++done)
      append(value < 0 ? 0xFF : 0);
  }
  /// Appends the first `count` bytes of a block. Copying all of it is quicker than copying those.
  template <size_t size> void appendFront(const std::array<uint8_t, size> &block, size_t count) {
    if (bytes.size() != length || size > bytes.capacity() - length) [[unlikely]]
      return append(ArrayRef(block).take_front(count));
    std::memcpy(bytes.end(), block.data(), size);
    length += count;
    bytes.resize_for_overwrite(length);
  }
  void appendZeros(uint64_t count);
  /// Appends bytes that have no value.
  void appendGap(uint64_t count);
  /// Appends a part of `source`, with its fixups and gaps.
  void appendPart(const Chunk &source, uint32_t from, uint32_t size);
  /// Makes what has been appended since `start` stand there `count` times.
  void repeat(Mark start, uint64_t count);
  void addFixup(uint32_t offset, RelocationKind kind, const Label &label,
                FrameId frame = FrameId::Usual);
  void annotate(Annotation annotation);
  void annotateNumber(uint32_t offset, uint32_t size) {
    if (isListed && size > 1) [[unlikely]]
      annotate({Annotation::Kind::Number, offset, size});
  }

private:
  bool makeRoom(uint64_t count);
  void noteGap(uint32_t begin, uint32_t end);
  void dropGaps(uint32_t from);
  void repeatGaps(uint32_t start, uint64_t count);

  uint32_t length = 0;
};

} // namespace omasm
