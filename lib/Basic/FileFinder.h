// Finds the file that a Windows program would mean by a path: in any letter case, with either kind
// of slash, and with a drive or a leading backslash standing for the drive root.
#pragma once

#include "Basic/HostFileSystem.h"
#include "Basic/LLVM.h"

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"

#include <optional>
#include <string>

namespace omasm {

class FileFinder {
public:
  explicit FileFinder(StringRef driveRoot, llvm::vfs::FileSystem &fileSystem = hostFileSystem())
      : driveRoot(driveRoot), fileSystem(fileSystem) {}

  /// The host's path of the file or folder `name`. Unless that is rooted, it starts from `folder`,
  /// which is a host's path.
  std::optional<std::string> find(StringRef name, StringRef folder = {});
  /// The same, but `take` decides whether a path will do. It may open it, and so save a system
  /// call.
  bool find(StringRef name, StringRef folder, llvm::function_ref<bool(StringRef)> take);

  static bool isRooted(StringRef name);

private:
  /// The names in one folder, by their lower-case form.
  using Listing = llvm::StringMap<std::string>;

  std::optional<std::string> walk(StringRef folder, StringRef relative);
  std::optional<std::string> translate(StringRef name, StringRef folder);
  bool isKnownToLack(StringRef folder, StringRef name) const;
  const Listing &listing(StringRef folder);

  StringRef driveRoot;
  llvm::vfs::FileSystem &fileSystem;
  llvm::StringMap<Listing> listings;
};

} // namespace omasm
