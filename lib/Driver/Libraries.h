// Where the libraries that a program asks for are on this host.
#pragma once

#include "Basic/FileFinder.h"
#include "Basic/Options.h"

namespace omasm {

/// "kernel32" for \masm32\lib\Kernel32.Lib.
std::string libraryName(StringRef path);

class LibraryFinder {
public:
  /// `first` are folders to search before those of the LIB variable.
  LibraryFinder(const Options &options, ArrayRef<StringRef> first,
                llvm::vfs::FileSystem &fileSystem = hostFileSystem());

  std::optional<std::string> find(StringRef name);
  /// What to do about a library that is not found.
  std::string advice(StringRef name);

private:
  std::optional<std::string> findInMingw(StringRef name);

  FileFinder finder;
  std::vector<std::string> folders;
  bool isX64;
};

} // namespace omasm
