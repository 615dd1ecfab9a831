// A file that appears under its name whole or not at all. It is written beside its place and then
// renamed, unless it is a device or a pipe, which must be written to and not replaced.
#pragma once

#include "Basic/LLVM.h"

#include "llvm/Support/FileSystem/UniqueID.h"
#include "llvm/Support/raw_ostream.h"

#include <optional>
#include <string>

namespace omasm {

/// Whether it is of a format that omasm writes.
bool isObject(StringRef contents);

/// The functions that can fail throw Error.
class OutputFile {
public:
  /// An empty `path` stands for an output that is not wanted.
  explicit OutputFile(StringRef path);
  OutputFile(const OutputFile &) = delete;
  ~OutputFile() { discard(); }

  StringRef path() const { return name; }
  /// The path, or the file that it links to.
  StringRef target() const { return place; }
  /// Whether it is a device, a pipe or an open stream.
  bool isWrittenInPlace() const { return isSpecial; }
  /// Of the regular file that is there now.
  const std::optional<llvm::sys::fs::UniqueID> &oldIdentity() const { return old; }
  /// Whether writing this file would destroy the file at `other`.
  bool replaces(StringRef other) const;
  /// Deletes what an earlier run left.
  void removeOld();
  /// The same, but only if that is an object file.
  void removeOldObject();

  llvm::raw_pwrite_stream &open();
  void close();
  void commit();
  /// Drops what has not been committed.
  void discard();

private:
  std::error_code openTemporary(int &descriptor);

  std::string name;
  std::string place;
  std::string temporary;
  bool isSpecial = false;
  std::optional<llvm::sys::fs::UniqueID> old;
  std::optional<llvm::raw_fd_ostream> stream;
};

} // namespace omasm
