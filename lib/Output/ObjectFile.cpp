#include "Output/ObjectFile.h"

#include "Output/Coff/Coff.h"
#include "Output/Elf/Elf.h"
#include "Output/Image/Image.h"
#include "Output/Omf/Omf.h"

#include "llvm/Support/raw_ostream.h"

namespace omasm {

void writeObject(Module &module, Diagnostics &diagnostics, llvm::raw_pwrite_stream &out) {
  switch (module.target.format) {
  case ObjectFormat::Coff:
    return writeCoff(module, out);
  case ObjectFormat::Elf:
    return writeElf(module, out);
  case ObjectFormat::Omf:
    return writeOmf(module, out);
  case ObjectFormat::Mz:
  case ObjectFormat::Com:
  case ObjectFormat::Binary:
    return writeImage(module, diagnostics, out);
  }
}

} // namespace omasm
