#include "Driver/Linker.h"

#include "Driver/CoffLinker.h"
#include "Driver/ElfLinker.h"

namespace omasm {

std::vector<std::pair<OutputKind, std::string>> linkerOutputs(const Request &request) {
  return request.options.target.isElf() ? elfLinkerOutputs(request) : coffLinkerOutputs(request);
}

void runLinker(const Request &request) {
  if (request.options.target.isElf())
    runElfLinker(request);
  else
    runCoffLinker(request);
}

} // namespace omasm
