// A library is looked for as Windows would look for it, and then among mingw-w64's import
// libraries, which are the ones that a Unix distribution can supply.
#include "Driver/Libraries.h"

#include "Driver/Inputs.h"

#include "llvm/Support/Path.h"

namespace omasm {

namespace path = llvm::sys::path;

std::string libraryName(StringRef path) { return path::stem(path, path::Style::windows).lower(); }

LibraryFinder::LibraryFinder(const Options &options, ArrayRef<StringRef> first,
                             llvm::vfs::FileSystem &fileSystem)
    : finder(options.driveRoot, fileSystem), folders{""},
      isX64(options.target.machine == Machine::X64) {
  std::vector<std::string> named(first.begin(), first.end());
  llvm::append_range(named, foldersIn("LIB"));
  for (const std::string &folder : named)
    if (std::optional<std::string> found = finder.find(folder))
      folders.push_back(std::move(*found));
}

std::optional<std::string> LibraryFinder::find(StringRef name) {
  const std::string file =
      name.str() + (path::has_extension(name, path::Style::windows) ? "" : ".lib");
  // A path that leads nowhere on this host may still name a library that LIB has.
  for (const StringRef wanted : {StringRef(file), path::filename(file, path::Style::windows)})
    for (const std::string &folder : folders)
      if (std::optional<std::string> found = finder.find(wanted, folder))
        return found;
  return findInMingw(name);
}

std::optional<std::string> LibraryFinder::findInMingw(StringRef name) {
  const StringRef folder = isX64 ? "/usr/x86_64-w64-mingw32/lib" : "/usr/i686-w64-mingw32/lib";
  return finder.find("lib" + libraryName(name) + ".a", folder);
}

std::string LibraryFinder::advice(StringRef name) {
  const std::string library = libraryName(name);
  if (llvm::is_contained({"masm32", "masm64", "m32lib", "m64lib", "fpu", "datetime"}, library))
    return "it is part of the " + std::string(isX64 ? "MASM64" : "MASM32") +
           " SDK, whose installer builds it; add its folder to LIB, or name the folder that holds "
           "the SDK with --drive-root";
  if (FileFinder::isRooted(name) && findInMingw("kernel32"))
    return "add its folder to LIB, or say where \\ is with --drive-root";
  if (findInMingw("kernel32"))
    return "add its folder to LIB, or name that with /link /libpath:";
  return std::string("add the library's folder to LIB; Windows' own import libraries come with "
                     "mingw-w64 (Debian: apt install ") +
         (isX64 ? "mingw-w64-x86-64-dev)" : "mingw-w64-i686-dev)");
}

} // namespace omasm
