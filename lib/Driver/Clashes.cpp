// Inputs exist, so they are compared by identity, which sees through links. Outputs may not exist
// yet, so they are compared with each other by name. Includes are not known until they are reached,
// if ever, so an output may replace only a file of its own kind.
#include "Driver/Clashes.h"

#include "Driver/Linker.h"
#include "Driver/Messages.h"
#include "Output/OutputFile.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace omasm {
namespace {

namespace fs = llvm::sys::fs;

class ClashFinder {
public:
  void addInput(StringRef path) {
    fs::UniqueID identity{};
    const std::error_code error = fs::getUniqueID(path, identity);
    if (!error)
      inputs.insert(identity);
  }
  void addOutput(OutputKind kind, StringRef path, StringRef source);

private:
  llvm::DenseSet<fs::UniqueID> inputs;
  llvm::StringMap<StringRef> sourceOf;
};

void ClashFinder::addOutput(OutputKind kind, StringRef path, StringRef source) {
  if (path.empty())
    return;
  const OutputFile output(path);
  if (output.oldIdentity() && inputs.contains(*output.oldIdentity()))
    fail(msg::outputIsInput, path);
  if (output.isWrittenInPlace())
    return;
  const StringRef target = output.target();
  if (output.oldIdentity() && !isNamedAs(kind, target) && !looksLike(kind, target))
    throw Error{msg::outputIsForeign,
                path.str(),
                {},
                ("choose another name, or delete " + target + " if it is of no more use").str()};

  SmallString<256> plain(target);
  llvm::sys::path::remove_dots(plain, /*remove_dot_dot=*/true);
  const auto [first, isNew] = sourceOf.try_emplace(plain, source);
  if (!isNew)
    throw Error{msg::outputTwice,
                path.str(),
                {},
                ("it would come from " + first->second + " and from " + source).str()};
}

} // namespace

void refuseClashes(const Request &request, bool links) {
  ClashFinder finder;
  llvm::StringSet<> objects;
  for (const Job &job : request.jobs) {
    finder.addInput(job.source);
    objects.insert(job.object);
  }
  for (const std::string &file : request.responseFiles)
    finder.addInput(file);
  for (const std::string &file : request.link.inputs)
    if (links && !objects.contains(file))
      finder.addInput(file);

  for (const Job &job : request.jobs) {
    finder.addOutput(outputKindOf(job.options.target), job.object, job.source);
    finder.addOutput(OutputKind::Listing, job.listing, job.source);
    finder.addOutput(OutputKind::Dependencies, job.dependencies, job.source);
  }
  if (links)
    for (const auto &[kind, path] : linkerOutputs(request))
      finder.addOutput(kind, path, "the linker");
}

} // namespace omasm
