// The language server's way in.
#pragma once

#include <cstdio>

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace omasm::server {

/// Answers a client until it says `exit` or goes away. Gives the program's exit status.
int serve(std::FILE *in, llvm::raw_ostream &out);

} // namespace omasm::server
