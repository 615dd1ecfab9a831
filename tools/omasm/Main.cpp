// The omasm program.
#include "Basic/Paging.h"
#include "Driver/Driver.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"

#include <csignal>

int main(int count, const char **words) {
  // On Windows, this also turns the arguments into UTF-8.
  const llvm::InitLLVM process(count, words);
  llvm::setBugReportMsg("omasm has crashed. Please report this, with the source that caused it.\n");
#ifdef SIGPIPE
  // A closed pipe or a limit on file size should fail the write, as a full disk does.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  omasm::useHugePagesInHeap();
  return omasm::runCommand({words, words + count});
}
