#include "Server/Project.h"

#include "Basic/FileFinder.h"
#include "Basic/TextFile.h"
#include "Driver/CommandLine.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

#include <set>

namespace omasm::server {

namespace paths = llvm::sys::path;

static std::string joined(StringRef folder, StringRef name) {
  SmallString<256> result(paths::is_absolute(name) ? "" : folder);
  paths::append(result, name);
  return std::string(result);
}

static bool liesIn(StringRef file, StringRef folder) {
  return !folder.empty() && file.consume_front(folder) && !file.empty() &&
         (paths::is_separator(file.front()) || paths::is_separator(folder.back()));
}

Project::Project(StringRef root, StringRef path, const Buffers &buffers)
    : fileSystem(buffers), path(path), root(liesIn(path, root) ? root : paths::parent_path(path)) {}

bool Project::holds(StringRef file) const { return liesIn(file, root); }

static std::vector<std::string> splitCommand(StringRef command) {
  llvm::BumpPtrAllocator storage;
  llvm::StringSaver saver(storage);
  SmallVector<const char *> words;
  const auto split = paths::is_style_windows(paths::Style::native)
                         ? llvm::cl::TokenizeWindowsCommandLineFull
                         : llvm::cl::TokenizeGNUCommandLine;
  split(command, saver, words, /*MarkEOLs=*/false);
  return {words.begin(), words.end()};
}

const Project::Database &Project::databaseIn(StringRef folder) {
  const auto [slot, isNew] = databases.try_emplace(folder.str());
  Database &database = slot->second;
  const std::string name = joined(folder, "compile_commands.json");
  const auto contents = isNew ? fileSystem.read(name) : nullptr;
  if (!contents)
    return database;
  TextFile file;
  file.assign(name, contents->getBuffer());
  llvm::Expected<json::Value> parsed = json::parse(file.text());
  if (!parsed || !parsed->getAsArray()) {
    database.flaw = name + ": " + (parsed ? "it is no array" : toString(parsed.takeError()));
    return database;
  }
  for (const json::Value &value : *parsed->getAsArray()) {
    json::Path::Root ignored;
    json::ObjectMapper fields(value, ignored);
    Entry entry;
    std::string source;
    std::string command;
    if (!fields || !fields.map("directory", entry.directory) || !fields.map("file", source) ||
        !fields.mapOptional("arguments", entry.words) || !fields.mapOptional("command", command))
      continue;
    if (entry.words.empty())
      entry.words = splitCommand(command);
    entry.directory = joined(folder, entry.directory);
    if (!entry.words.empty())
      database.entries.try_emplace(canonicalPath(joined(entry.directory, source)), entry);
  }
  return database;
}

/// The file has one argument a line.
std::optional<Project::Entry> Project::flagsIn(StringRef folder, StringRef source) {
  const std::string name = joined(folder, "compile_flags.txt");
  const auto contents = fileSystem.read(name);
  if (!contents)
    return std::nullopt;
  TextFile file;
  file.assign(name, contents->getBuffer());
  Entry entry{folder.str(), {"omasm"}};
  for (const StringRef line : llvm::split(file.text(), '\n'))
    if (!line.trim().empty())
      entry.words.push_back(line.trim().str());
  entry.words.insert(entry.words.end(), {"/Ta", source.str()});
  return entry;
}

/// The driver reads the words. Paths start from `directory`, which is not the current folder.
static void readOptions(Command &command, StringRef directory, std::vector<std::string> words) {
  std::vector<const char *> arguments;
  for (std::string &word : words) {
    if (word.starts_with("@"))
      word = "@" + joined(directory, StringRef(word).drop_front());
    arguments.push_back(word.c_str());
  }
  Request request;
  try {
    parseCommandLine(arguments, request);
  } catch (const Error &error) {
    command.flaw = std::string(error.message.text) + " : " + error.detail;
  }
  Options &options = command.options;
  options = request.options;
  for (const Job &job : request.jobs)
    if (paths::filename(job.source, paths::Style::windows)
            .equals_insensitive(paths::filename(command.source)))
      options = job.options;
  for (std::string &folder : options.includeFolders)
    if (!FileFinder::isRooted(folder))
      folder = joined(directory, folder);
  options.includeFolders.push_back(directory.str());
  if (!FileFinder::isRooted(options.driveRoot))
    options.driveRoot = joined(directory, options.driveRoot);
  options.listing = {};
  options.preprocess = false;
  options.warningsAreErrors = false;
}

Command Project::commandFor(const std::string &source) {
  Command command{source};
  for (StringRef folder = paths::parent_path(source); !folder.empty();
       folder = paths::parent_path(folder)) {
    for (const std::string &place : {folder.str(), joined(folder, "build")}) {
      const Database &database = databaseIn(place);
      if (!database.flaw.empty())
        command.flaw = database.flaw;
      if (const auto found = database.entries.find(source); found != database.entries.end()) {
        readOptions(command, found->second.directory, found->second.words);
        command.isListed = true;
        return command;
      }
    }
    if (const std::optional<Entry> flags = flagsIn(folder, source)) {
      readOptions(command, folder, flags->words);
      return command;
    }
  }
  readOptions(command, root, {"omasm", "/Ta", source}); // the environment may still have some
  command.guessesTarget = true;
  return command;
}

static bool isAssembly(StringRef file) {
  return llvm::is_contained({".asm", ".inc", ".mac", ".ash", ".asmh", ".masm", ".s"},
                            paths::extension(file).lower());
}

static bool mayNameSymbols(StringRef file) {
  return isAssembly(file) || llvm::is_contained({".c", ".cc", ".cpp", ".h", ".hpp", ".def"},
                                                paths::extension(file).lower());
}

std::optional<std::vector<std::string>> Project::files() {
  constexpr unsigned mostEntries = 50'000;
  std::set<std::string> found;
  unsigned entries = 0;
  std::error_code error;
  for (llvm::sys::fs::recursive_directory_iterator entry(root, error, /*follow_symlinks=*/false),
       end;
       entry != end; entry.increment(error)) {
    ++entries;
    if (entries > mostEntries)
      return std::nullopt;
    if (paths::filename(entry->path()).starts_with("."))
      entry.no_push();
    else if (mayNameSymbols(entry->path()))
      found.insert(canonicalPath(entry->path()));
  }
  for (const auto &[file, buffer] : fileSystem.buffers)
    found.insert(file);
  return std::vector(found.begin(), found.end());
}

std::vector<std::string> Project::assemblyFiles() {
  std::vector<std::string> found = files().value_or(std::vector<std::string>());
  if (found.empty())
    llvm::append_range(found, llvm::make_first_range(fileSystem.buffers));
  llvm::erase_if(found, std::not_fn(isAssembly));
  const auto order = [](StringRef file) {
    return std::pair(!file.ends_with_insensitive(".asm"), file);
  };
  llvm::sort(found, [&](StringRef a, StringRef b) { return order(a) < order(b); });
  return found;
}

std::vector<std::string> Project::possibleIncluders() {
  constexpr size_t mostIncluders = 64;
  std::map<std::string, std::unique_ptr<llvm::MemoryBuffer>> unread;
  const auto consider = [&](const std::string &file) {
    if (file != path && isAssembly(file) && !unread.contains(file))
      unread[file] = fileSystem.read(file);
  };
  llvm::for_each(assemblyFiles(), consider);
  for (const Database &database : llvm::make_second_range(databases))
    llvm::for_each(llvm::make_first_range(database.entries), consider);

  std::vector<std::string> found{path};
  for (size_t next = 0; next < std::min(found.size(), mostIncluders); ++next) {
    const std::string name = paths::filename(found[next]).str();
    for (auto &[file, contents] : unread) {
      if (!contents || findFolded(contents->getBuffer(), name) == StringRef::npos)
        continue;
      found.push_back(file);
      contents.reset();
    }
  }
  found.resize(std::min(found.size(), mostIncluders));
  found.erase(found.begin());
  return found;
}

} // namespace omasm::server
