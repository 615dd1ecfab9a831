#include "Driver/LinkerProcess.h"

#include "Basic/FileFinder.h"
#include "Driver/Messages.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"

namespace omasm {

std::string findLinker(const Request &request, ArrayRef<StringRef> usual, StringRef package) {
  const Message &missing =
      request.options.target.isElf() ? msg::missingCompiler : msg::missingLinker;
  const std::string &named = request.link.linker;
  if (!named.empty()) {
    const std::optional<std::string> file = FileFinder(request.options.driveRoot).find(named);
    if (file && llvm::sys::fs::can_execute(*file))
      return *file;
    if (const auto program = llvm::sys::findProgramByName(named);
        program && llvm::sys::fs::can_execute(*program))
      return *program;
    throw Error{missing, named, {}, "/Bl must name a program"};
  }
  for (const StringRef name : usual)
    if (const auto program = llvm::sys::findProgramByName(name))
      return *program;
  throw Error{
      missing, {}, {}, ("install " + package + ", name a linker with /Bl, or use /c").str()};
}

std::string fileArgument(StringRef path) {
  return (path.starts_with("-") || path.starts_with("@") ? "./" : "") + path.str();
}

std::optional<std::string> runProcess(ArrayRef<std::string> words) {
  const std::vector<StringRef> arguments(words.begin(), words.end());
  std::string reason;
  const int status =
      llvm::sys::ExecuteAndWait(arguments.front(), arguments, std::nullopt, {}, 0, 0, &reason);
  return status == 0 ? std::nullopt : std::optional(reason);
}

} // namespace omasm
