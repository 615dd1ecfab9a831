// The user's options come last, so that they override the defaults here. A library that a Unix
// linker would not find by its Windows name is passed by its path, and the request for it in the
// object is cancelled.
#include "Driver/CoffLinker.h"

#include "Driver/Inputs.h"
#include "Driver/Libraries.h"
#include "Driver/LinkerProcess.h"
#include "Driver/Messages.h"
#include "Driver/ObjectDirectives.h"
#include "Output/OutputFile.h"

#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"

#include <list>

namespace omasm {
namespace {

/// The values of a linker option, such as "entry", among `words`. They are empty if it has none.
std::vector<StringRef> valuesOf(StringRef option, ArrayRef<std::string> words) {
  std::vector<StringRef> values;
  for (StringRef word : words)
    if ((word.consume_front("/") || word.consume_front("-")) &&
        word.split(':').first.equals_insensitive(option))
      values.push_back(word.split(':').second);
  return values;
}

std::string executablePath(const Request &request) {
  const LinkRequest &link = request.link;
  return outputPath(link.executable, link.inputs.front(),
                    valuesOf("dll", link.options).empty() ? ".exe" : ".dll",
                    request.options.driveRoot);
}

std::string mapPath(const Request &request) {
  const std::optional<std::string> &map = request.link.map;
  return map ? outputPath(*map, executablePath(request), ".map", request.options.driveRoot) : "";
}

/// Plain `link` is another program on Unix. Only Microsoft's reads 32-bit OMF.
std::string findCoffLinker(const Request &request) {
  if (llvm::any_of(request.jobs, [](const Job &job) { return job.options.target.isSegmented(); }))
    return findLinker(request, {"link.exe"}, "a linker for OMF, make a DOS program with -mz");
  return findLinker(request, {"lld-link", "lld-link-22", "link.exe"},
                    "lld (Debian: apt install lld)");
}

class LinkCommand {
public:
  explicit LinkCommand(const Request &request);
  void run();

private:
  void addOptions();
  void addFile(StringRef path);
  void addEarlierDirectives(StringRef path);
  void addInput(StringRef name);
  void addDefaultLibraries();
  bool has(StringRef option) const {
    return !valuesOf(option, request.link.options).empty() || !valuesOf(option, directives).empty();
  }

  const Request &request;
  LibraryFinder libraries;
  std::vector<std::string> directives;
  llvm::SetVector<std::string, std::vector<std::string>, llvm::StringSet<>> defaultLibraries;
  std::vector<std::string> words;
  std::list<llvm::FileRemover> temporaries;
  std::string missing;
  bool lacksKernel = false;
};

LinkCommand::LinkCommand(const Request &request)
    : request(request), libraries(request.options, valuesOf("libpath", request.link.options)),
      words{findCoffLinker(request), "/nologo"} {
  for (const std::string &input : request.link.inputs)
    addInput(input);
  std::vector<std::string> passed;
  for (const StringRef option : request.link.options) {
    const bool isFile = !option.substr(2).contains(':') && (option.ends_with_insensitive(".lib") ||
                                                            option.ends_with_insensitive(".obj"));
    if (isFile)
      addInput(option);
    else
      passed.push_back(option.str());
  }
  addOptions();
  addDefaultLibraries();
  llvm::append_range(words, passed);
}

void LinkCommand::addOptions() {
  const LinkRequest &link = request.link;
  if (!has("out"))
    words.push_back("/out:" + executablePath(request));
  if (link.map)
    words.push_back("/map:" + mapPath(request));
  if (link.stack)
    words.push_back("/stack:" + std::to_string(*link.stack));
  if (link.debug)
    words.emplace_back("/debug");
  // A linker infers the subsystem only from the C names of entry points.
  if (has("entry") && !has("subsystem") && !has("dll"))
    words.emplace_back("/subsystem:console");
  // Unlike link.exe, lld-link demands safe handlers of every object unless it is told not to.
  if (request.options.target.machine == Machine::X86 && !has("safeseh"))
    words.emplace_back("/safeseh:no");
}

/// They go in an object, since a linker reads the same words differently in its command.
void LinkCommand::addEarlierDirectives(StringRef path) {
  if (llvm::sys::path::stem(words.front()).equals_insensitive("link")) // which reads them all
    return;
  const std::string object = objectOfEarlierDirectives(path, request.options.target.machine);
  if (object.empty())
    return;
  SmallString<256> temporary;
  llvm::sys::fs::createUniquePath("omasm-directives-%%%%%%%%.obj", temporary,
                                  /*MakeAbsolute=*/true);
  OutputFile file(temporary);
  file.open() << object;
  file.close();
  file.commit();
  temporaries.emplace_back(temporary);
  words.push_back(fileArgument(temporary));
}

void LinkCommand::addFile(StringRef path) {
  addEarlierDirectives(path);
  words.push_back(fileArgument(path));
  // A library's members may not be linked, so all that counts of theirs is what they need.
  const std::vector<std::string> read = readDirectives(path);
  for (const StringRef name : valuesOf("defaultlib", read))
    defaultLibraries.insert(name.str());
  if (!path.ends_with_insensitive(".lib"))
    llvm::append_range(directives, read);
}

void LinkCommand::addInput(StringRef name) {
  if (name.ends_with_insensitive(".def")) {
    words.push_back("/def:" + name.str());
    return;
  }
  const bool isLibrary = name.ends_with_insensitive(".lib");
  const std::optional<std::string> found =
      isLibrary ? libraries.find(name)
                : FileFinder(request.options.driveRoot).find(name).value_or(name.str());
  if (!found)
    missing = name;
  addFile(found ? *found : name);
}

void LinkCommand::addDefaultLibraries() {
  llvm::StringSet<> refused;
  for (const StringRef name : valuesOf("nodefaultlib", request.link.options)) {
    if (name.empty())
      return;
    refused.insert(libraryName(name));
  }
  // NOLINTNEXTLINE(modernize-loop-convert): each library may add to the list.
  for (size_t next = 0; next != defaultLibraries.size(); ++next) {
    const std::string name = defaultLibraries[next];
    if (refused.contains(libraryName(name)))
      continue;
    if (const std::optional<std::string> found = libraries.find(name)) {
      addFile(*found);
      words.push_back("/nodefaultlib:" + name);
    } else if (missing.empty()) {
      missing = name;
    }
  }
  // Nearly every program calls it, as does the code of the bundled includes.
  if (refused.contains("kernel32"))
    return;
  const std::optional<std::string> kernel = libraries.find("kernel32");
  lacksKernel = !kernel;
  if (kernel && !llvm::is_contained(words, *kernel))
    words.push_back(*kernel);
}

void LinkCommand::run() {
  std::optional<std::string> reason = runProcess(words);
  if (!reason)
    return;
  // The linker may know of more folders, so a library counts as missing only now.
  if (!missing.empty())
    throw Error{msg::missingLibrary, missing, {}, libraries.advice(missing)};
  if (reason->empty() && lacksKernel)
    reason = "if it is Windows' functions that are undefined, " + libraries.advice("kernel32");
  throw Error{msg::linkerFailed, words.front(), {}, *reason};
}

} // namespace

std::vector<std::pair<OutputKind, std::string>> coffLinkerOutputs(const Request &request) {
  // As for the linker, the last of each option counts.
  const auto passed = [&](StringRef option, const std::string &otherwise) {
    const std::vector<StringRef> values = valuesOf(option, request.link.options);
    return values.empty() || values.back().empty() ? otherwise : values.back().str();
  };
  const std::string image = passed("out", executablePath(request));
  SmallString<256> map(mapPath(request));
  if (llvm::is_contained(valuesOf("map", request.link.options), "")) {
    map = image;
    llvm::sys::path::replace_extension(map, ".map");
  }
  return {{OutputKind::Image, image},
          {OutputKind::Map, passed("map", map.str().str())},
          {OutputKind::Pdb, passed("pdb", "")},
          {OutputKind::ImportLibrary, passed("implib", "")}};
}

void runCoffLinker(const Request &request) { LinkCommand(request).run(); }

} // namespace omasm
