// Points MC's objects at the tables in LLVM's X86Desc library.
#include "X86/MCTarget.h"

#include "X86/Forms.h"

// LLVM does not install the headers that declare these. test/unit/MCTarget.cpp checks their
// layout, and the linker checks the function's type, which is part of its name.
// NOLINTBEGIN(readability-identifier-naming)
namespace llvm {
struct X86InstrTable; // begins with the descriptions of the opcodes
extern const X86InstrTable X86Descs;
extern const uint16_t X86RegEncodingTable[];
MCCodeEmitter *createX86MCCodeEmitter(const MCInstrInfo &, MCContext &);
} // namespace llvm
// NOLINTEND(readability-identifier-naming)

using namespace llvm;

namespace omasm::x86 {

MCTarget::MCTarget(Mode mode)
    : subtarget(Triple(mode == Mode::Bits64 ? "x86_64-pc-windows-msvc" : "i386-pc-windows-msvc"),
                "", "", "", {}, {}, {}, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr),
      context(subtarget.getTargetTriple(), &asmInfo, &registers, &subtarget) {
  const tables::Constants &constants = tables::constants;
  subtarget.setFeatureBits({constants.modeFeatures[unsigned(mode)]});
  registers.InitMCRegisterInfo(nullptr, constants.registerCount, 0, 0, nullptr, 0, nullptr, 0,
                               nullptr, nullptr, nullptr, nullptr, nullptr, 0, X86RegEncodingTable);
  instructions.InitMCInstrInfo(reinterpret_cast<const MCInstrDesc *>(&X86Descs), nullptr, nullptr,
                               nullptr, nullptr, constants.opcodeCount);
}

std::unique_ptr<MCCodeEmitter> MCTarget::createEmitter() {
  return std::unique_ptr<MCCodeEmitter>(createX86MCCodeEmitter(instructions, context));
}

} // namespace omasm::x86
