// The omasm-lsp program.
#include "Server/Server.h"

#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/raw_ostream.h"

int main(int count, const char **words) {
  const llvm::InitLLVM process(count, words);
  llvm::setBugReportMsg("omasm-lsp has crashed. Please report this, with the source.\n");
  for (const llvm::StringRef word : llvm::ArrayRef(words, count).drop_front()) {
    if (word == "--stdio") // some clients add it
      continue;
    if (word == "--version") {
      llvm::outs() << "omasm-lsp " OMASM_VERSION "\n";
      return 0;
    }
    (word == "--help" ? llvm::outs() : llvm::errs())
        << "usage: omasm-lsp [--stdio] [--version]\n"
           "A language server for MASM, which an editor starts and speaks to on standard input.\n";
    return word == "--help" ? 0 : 2;
  }
  // The protocol counts bytes, so Windows must leave line ends alone.
  if (llvm::sys::ChangeStdinToBinary() || llvm::sys::ChangeStdoutToBinary())
    return 1;
  return omasm::server::serve(stdin, llvm::outs());
}
