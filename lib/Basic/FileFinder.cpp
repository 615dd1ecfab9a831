// The name is tried as typed first, so that a folder is listed only after a miss, and then once.
// From then on, a miss in that folder costs no system call.
#include "Basic/FileFinder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace omasm {

namespace path = llvm::sys::path;

static bool hasDrive(StringRef name) {
  return name.size() >= 2 && llvm::isAlpha(name[0]) && name[1] == ':';
}

bool FileFinder::isRooted(StringRef name) {
  return name.starts_with("\\") || name.starts_with("/") || hasDrive(name);
}

bool FileFinder::isKnownToLack(StringRef folder, StringRef name) const {
  // Listings have no entries for . and .., nor for the short names that Windows makes with a ~.
  const auto known = listings.find(folder);
  return known != listings.end() && !known->second.empty() && !name.starts_with(".") &&
         !name.contains('~') && llvm::isASCII(name) && !known->second.contains(name.lower());
}

std::optional<std::string> FileFinder::find(StringRef name, StringRef folder) {
  std::optional<std::string> found;
  find(name, folder, [&](StringRef file) {
    if (file.empty() || fileSystem.exists(file)) // an empty one is the current folder
      found = file;
    return found.has_value();
  });
  return found;
}

bool FileFinder::find(StringRef name, StringRef folder, llvm::function_ref<bool(StringRef)> take) {
  const bool rooted = isRooted(name);
  if (name.empty() || (!rooted && isKnownToLack(folder, name.substr(0, name.find_first_of("/\\")))))
    return false;
  SmallString<256> typed(rooted ? StringRef() : folder);
  path::append(typed, name);
  if (take(typed))
    return true;
  const std::optional<std::string> translated = translate(name, folder);
  return translated && take(*translated);
}

std::optional<std::string> FileFinder::translate(StringRef name, StringRef folder) {
  const std::string slashed = path::convert_to_slash(name, path::Style::windows);
  if (!isRooted(name))
    return walk(folder, slashed);
  if (name.starts_with("/"))
    if (auto found = walk("/", slashed))
      return found;
  return walk(driveRoot, StringRef(slashed).drop_front(hasDrive(name) ? 2 : 0));
}

std::optional<std::string> FileFinder::walk(StringRef folder, StringRef relative) {
  SmallString<256> reached(folder);
  for (StringRef part : llvm::split(relative, '/')) {
    if (part.empty() || part == ".")
      continue;
    const size_t parentLength = reached.size();
    path::append(reached, part);
    if (fileSystem.exists(reached))
      continue;
    reached.truncate(parentLength);
    const Listing &names = listing(reached);
    const auto match = names.find(part.lower());
    if (match == names.end())
      return std::nullopt;
    path::append(reached, match->second);
  }
  return std::string(reached);
}

const FileFinder::Listing &FileFinder::listing(StringRef folder) {
  auto [entry, isNew] = listings.try_emplace(folder);
  Listing &names = entry->second;
  if (!isNew)
    return names;
  std::error_code error;
  for (llvm::vfs::directory_iterator
           file = fileSystem.dir_begin(folder.empty() ? "." : folder, error),
           end;
       !error && file != end; file.increment(error)) {
    // Of names that differ only in case, the same one wins whatever the order on disk.
    const StringRef name = path::filename(file->path());
    std::string &kept = names[name.lower()];
    if (kept.empty() || name < kept)
      kept = name;
  }
  return names;
}

} // namespace omasm
