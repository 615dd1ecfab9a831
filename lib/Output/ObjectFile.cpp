#include "Output/ObjectFile.h"

#include "Output/Coff/Coff.h"
#include "Output/Elf/Elf.h"
#include "Output/Messages.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

void writeObject(Module &module, llvm::raw_pwrite_stream &out) {
  switch (module.target.format) {
  case ObjectFormat::Coff:
    return writeCoff(module, out);
  case ObjectFormat::Elf:
    return writeElf(module, out);
  default:
    fail(msg::cannotWriteFile, "this format has no writer yet");
  }
}

} // namespace omasm
