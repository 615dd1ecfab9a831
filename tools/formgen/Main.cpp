// formgen writes the table of instruction forms (lib/X86/Forms.h) to the file that it is given. It
// learns the instruction set from LLVM MC, and then applies the ways in which ml differs.
#include "Catalog.h"
#include "Oracle.h"

#include "llvm/Support/Error.h"
#include "llvm/Support/TargetSelect.h"

using namespace omasm;
using namespace omasm::formgen;

int main(int argc, char **argv) {
  if (argc != 2) {
    llvm::errs() << "usage: formgen OUTPUT.cpp\n";
    return 2;
  }
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86TargetMC();
  LLVMInitializeX86AsmParser();

  const Oracle x86(Mode::Bits32);
  const Oracle x64(Mode::Bits64);
  Catalog catalog;
  enumerateForms(x86, catalog);
  enumerateForms(x64, catalog);
  adaptOperands(catalog);
  respell(catalog);
  classify(catalog);
  allowMemorySizes(catalog);
  orderForms(catalog);
  addSixteenBitForms(x86, catalog);
  llvm::ExitOnError("formgen: ")(llvm::writeToOutput(argv[1], [&](llvm::raw_ostream &out) {
    writeTables(catalog, x86, x64, out);
    return llvm::Error::success();
  }));
}
