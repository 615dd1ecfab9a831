// The user's options follow the objects and the defaults, so that they override those.
#include "Driver/ElfLinker.h"

#include "Driver/ElfNeeds.h"
#include "Driver/Inputs.h"
#include "Driver/LinkerProcess.h"
#include "Driver/Messages.h"

#include "llvm/Support/FileSystem.h"

namespace omasm {
namespace {

bool makesSharedLibrary(const LinkRequest &link) {
  return llvm::is_contained(link.options, "-shared");
}

std::string elfImagePath(const Request &request) {
  const LinkRequest &link = request.link;
  const auto option = llvm::find(llvm::reverse(link.options), "-o");
  if (option != link.options.rend() && option != link.options.rbegin())
    return *option.base();
  return outputPath(link.executable, link.inputs.front(), makesSharedLibrary(link) ? ".so" : "",
                    request.options.driveRoot);
}

std::string elfMapPath(const Request &request) {
  const std::optional<std::string> &map = request.link.map;
  return map ? outputPath(*map, elfImagePath(request), ".map", request.options.driveRoot) : "";
}

/// As lld reads .deplibs: a file's name or path, or else NAME for libNAME.so or libNAME.a.
std::string libraryArgument(StringRef name) {
  const bool isFileName = name.ends_with(".a") || name.ends_with(".so") || name.contains(".so.");
  if (name.contains('/') || (isFileName && llvm::sys::fs::is_regular_file(name)))
    return fileArgument(name);
  return (isFileName ? "-l:" : "-l") + name.str();
}

void addElfOptions(const Request &request, const ElfNeeds &needs, std::vector<std::string> &words) {
  const LinkRequest &link = request.link;
  words.emplace_back(request.options.target.machine == Machine::X64 ? "-m64" : "-m32");
  words.insert(words.end(), {"-o", fileArgument(elfImagePath(request))});
  if (needs.hasFixedAddresses && !makesSharedLibrary(link))
    words.emplace_back("-no-pie");
  if (needs.definesStart)
    words.emplace_back("-nostartfiles");
  // -Wl would split a path at its commas.
  if (link.map)
    words.insert(words.end(), {"-Xlinker", "-Map=" + elfMapPath(request)});
  if (link.stack)
    words.push_back("-Wl,-z,stack-size=" + std::to_string(*link.stack));
}

ElfNeeds needsOf(const LinkRequest &link) {
  ElfNeeds needs;
  for (const std::string &input : link.inputs)
    needs.addFile(input);
  return needs;
}

} // namespace

bool linksOnlyWithEntry(const Request &request) {
  const LinkRequest &link = request.link;
  const bool speaksOfLinking = !link.linker.empty() || !link.executable.empty() || link.map ||
                               link.stack || !link.options.empty() ||
                               link.inputs.size() != request.jobs.size();
  return request.options.target.isElf() && !request.object.empty() && !speaksOfLinking;
}

bool hasEntry(const Request &request) {
  const ElfNeeds needs = needsOf(request.link);
  return needs.definesMain || needs.definesStart;
}

std::vector<std::pair<OutputKind, std::string>> elfLinkerOutputs(const Request &request) {
  return {{OutputKind::Image, elfImagePath(request)}, {OutputKind::Map, elfMapPath(request)}};
}

void runElfLinker(const Request &request) {
  std::vector<std::string> words{
      findLinker(request, {"cc"}, "a C compiler (Debian: apt install gcc)")};
  const ElfNeeds needs = needsOf(request.link);
  for (const std::string &input : request.link.inputs)
    words.push_back(fileArgument(input));
  addElfOptions(request, needs, words);
  llvm::append_range(words, request.link.options);
  for (const std::string &folder : foldersIn("LIB"))
    words.push_back("-L" + folder);
  for (const std::string &library : needs.libraries)
    words.push_back(libraryArgument(library));
  if (const std::optional<std::string> reason = runProcess(words))
    throw Error{msg::linkerFailed, words.front(), {}, *reason};
}

} // namespace omasm
