// A text file's contents, however an editor saved it.
#pragma once

#include "Basic/Message.h"

#include "llvm/Support/MemoryBuffer.h"

#include <string>

namespace omasm {

class TextFile {
public:
  /// Why a file is not text.
  struct Flaw {
    uint32_t line;
    Error error;
  };

  TextFile() = default;
  TextFile(const TextFile &) = delete;

  /// Reads a file, a pipe or a device. Throws Error if it cannot.
  void read(llvm::vfs::FileSystem &fileSystem, StringRef path) {
    load(fileSystem, path, /*isSought=*/false);
  }
  /// Gives false if there is no regular file at `path`. Throws Error if one cannot be read.
  bool readIfPresent(llvm::vfs::FileSystem &fileSystem, StringRef path) {
    return load(fileSystem, path, /*isSought=*/true);
  }
  /// Takes a copy of `contents`.
  void assign(StringRef name, StringRef contents);

  /// With the promises of SourceFile::text.
  StringRef text() const { return decoded; }
  /// The file as it is on disk.
  StringRef bytes() const { return raw; }

  /// Gives the memory of a mapped file back. It is read again if it is needed again.
  void releasePages();

  std::optional<Flaw> flaw; // with one, the text is empty

private:
  bool load(llvm::vfs::FileSystem &fileSystem, StringRef path, bool isSought);
  void decode(StringRef path);

  std::unique_ptr<llvm::MemoryBuffer> mapping;
  SmallVector<char, 0> buffer;
  std::string converted;
  StringRef raw;
  StringRef decoded;
};

} // namespace omasm
