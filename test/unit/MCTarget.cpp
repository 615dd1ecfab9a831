// X86/MCTarget.cpp declares symbols that LLVM keeps private. Here what it reads through them is
// compared with what LLVM's registry gives, so that a change in their layout fails a test.
#include "X86/MCTarget.h"
#include "X86/Forms.h"

#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"

#include <doctest/doctest.h>

using namespace omasm;

TEST_CASE("MC's private tables are what its registry gives") {
  LLVMInitializeX86TargetInfo();
  LLVMInitializeX86TargetMC();
  const x86::MCTarget own(Mode::Bits64);
  const llvm::Triple &triple = own.subtarget.getTargetTriple();
  std::string error;
  const llvm::Target *registered = llvm::TargetRegistry::lookupTarget(triple, error);
  REQUIRE(registered != nullptr);

  const std::unique_ptr<llvm::MCInstrInfo> instructions(registered->createMCInstrInfo());
  REQUIRE(own.instructions.getNumOpcodes() == instructions->getNumOpcodes());
  for (unsigned opcode = 0; opcode < instructions->getNumOpcodes(); ++opcode)
    REQUIRE(&own.instructions.get(opcode) == &instructions->get(opcode));

  const std::unique_ptr<llvm::MCRegisterInfo> registers(registered->createMCRegInfo(triple));
  REQUIRE(own.registers.getNumRegs() == registers->getNumRegs());
  for (unsigned reg = 0; reg < registers->getNumRegs(); ++reg)
    REQUIRE(own.registers.getEncodingValue(reg) == registers->getEncodingValue(reg));
}
