// Builds written for Windows name their files with backslashes and in any letter case, and leave
// wildcards to the program.
#include "Driver/Inputs.h"

#include "Basic/FileFinder.h"
#include "Driver/Messages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

namespace omasm {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// Splits a path after its last slash of either kind.
static std::pair<StringRef, StringRef> splitFolder(StringRef name) {
  const size_t start = name.find_last_of("/\\") + 1;
  return {name.take_front(start), name.drop_front(start)};
}

/// Windows has only * and ?, so a bracket stands for itself.
static std::string toGlob(StringRef wildcard) {
  return llvm::join(llvm::split(wildcard.lower(), '['), "\\[");
}

static std::vector<std::string> matches(StringRef pattern, StringRef driveRoot) {
  FileFinder finder(driveRoot);
  if (std::optional<std::string> found = finder.find(pattern))
    return {std::move(*found)};

  std::vector<std::string> files;
  const auto [folderName, name] = splitFolder(pattern);
  const std::optional<std::string> folder = folderName.empty() ? "" : finder.find(folderName);
  if (folder && name.find_first_of("*?") != StringRef::npos) {
    const std::string globText = toGlob(name);
    const llvm::GlobPattern glob = llvm::cantFail(llvm::GlobPattern::create(globText));
    std::error_code error;
    for (fs::directory_iterator file(folder->empty() ? "." : *folder, error), end;
         !error && file != end; file.increment(error))
      if (!fs::is_directory(file->path()) && glob.match(path::filename(file->path()).lower()))
        files.push_back(path::remove_leading_dotslash(file->path()).str());
    llvm::sort(files);
  }
  // A name that matches nothing is reported when it is opened.
  return files.empty() ? std::vector{pattern.str()} : files;
}

static bool isDeviceOrLink(StringRef name) {
  fs::file_status status;
  const std::error_code error = fs::status(name, status, /*follow=*/false);
  return !error && fs::is_other(status);
}

std::string outputPath(StringRef given, StringRef input, StringRef extension, StringRef driveRoot) {
  const auto [folder, name] = splitFolder(given);
  SmallString<256> result(folder);
  if (!folder.empty())
    result = FileFinder(driveRoot).find(folder).value_or(
        path::convert_to_slash(folder, path::Style::windows));
  if (!name.empty())
    path::append(result, name);

  // As in ml, a bare name gets the extension even if a folder is called so.
  if (name.empty() || (name.contains('.') && fs::is_directory(result)))
    path::append(result, path::stem(input, path::Style::windows) + extension);
  else if (name.ends_with("."))
    result.pop_back();
  else if (!name.contains('.') && !isDeviceOrLink(result))
    result += extension;
  return std::string(result);
}

std::vector<std::string> foldersIn(StringRef variable) {
  std::vector<std::string> folders;
  const std::string list = llvm::sys::Process::GetEnv(variable).value_or("");
  for (const StringRef entry : llvm::split(list, ';'))
    if (const StringRef folder = entry.trim(" \t\""); !folder.empty())
      folders.push_back(folder.str());
  return folders;
}

static void addSource(Request &request, const std::string &source, StringRef pattern) {
  // A build expects outputs in the letter case that it typed, whatever the source has on disk.
  const StringRef typed = splitFolder(pattern).second;
  const StringRef name = typed.equals_insensitive(path::filename(source)) ? typed : source;
  Job &job = request.jobs.emplace_back(source, request.options);
  Options &options = job.options;
  job.announce = !request.quiet && !options.preprocess;
  job.followsWarning = !request.warnings.empty();
  if (request.useIncludeVariable)
    llvm::append_range(options.includeFolders, foldersIn("INCLUDE"));

  const bool isImage = options.target.isImage();
  const bool isNamedByFe = isImage && !request.link.executable.empty();
  const std::string object = outputPath(isNamedByFe ? request.link.executable : request.object,
                                        name, options.target.objectExtension(), options.driveRoot);
  options.objectPath = object;
  if (!isImage)
    request.link.inputs.push_back(object);
  if (request.goal != Request::Goal::Check)
    job.object = object;
  if (request.dependencies && !job.object.empty())
    job.dependencies = request.dependencies->empty()
                           ? object + ".d"
                           : outputPath(*request.dependencies, name, ".d", options.driveRoot);
  if (options.listing.enabled) {
    job.listing = outputPath(request.listing, name, ".lst", options.driveRoot);
    // As in ml, a listing's name serves one source. A folder serves all.
    if (outputPath(request.listing, "", ".lst", options.driveRoot) == job.listing)
      request.listing.clear();
  }
}

void addSources(Request &request, StringRef pattern) {
  for (const std::string &source : matches(pattern, request.options.driveRoot))
    addSource(request, source, pattern);
}

void addFiles(Request &request, StringRef pattern) {
  for (const std::string &file : matches(pattern, request.options.driveRoot)) {
    const std::string extension = path::extension(file).lower();
    if (extension == ".rc")
      throw Error{msg::resourceScript,
                  file,
                  {},
                  "compile it with llvm-rc or rc, and name the .res file here in its place"};
    if (llvm::is_contained({".obj", ".o", ".lib", ".a", ".so", ".res", ".def", ".exp"}, extension))
      request.link.inputs.push_back(file);
    else
      addSource(request, file, pattern);
  }
}

} // namespace omasm
