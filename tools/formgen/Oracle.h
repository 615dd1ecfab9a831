// LLVM's own x86 assembler, reduced to the three questions that the generator asks of it: how an
// instruction is written, how it is encoded, and which instruction a line of text means.
#pragma once

#include "X86/Forms.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

#include <string>
#include <vector>

namespace omasm::formgen {

class Oracle {
public:
  explicit Oracle(Mode mode);

  /// In Intel syntax.
  std::string print(const llvm::MCInst &inst) const;
  SmallVector<char, 16> encode(const llvm::MCInst &inst) const;
  /// One instruction for each line, with opcode 0 where the line is not accepted.
  std::vector<llvm::MCInst> match(ArrayRef<std::string> lines) const;

  /// Null if the operand is no register.
  const llvm::MCRegisterClass *classOf(const llvm::MCOperandInfo &operand) const;
  /// By the name that print() gives it.
  Register findRegister(StringRef name) const { return registersByName.lookup(name); }
  unsigned numberOf(Register reg) const { return numbers[unsigned(reg.kind)][reg.number]; }
  unsigned feature(StringRef name) const;

  const Mode mode;
  const llvm::Triple triple;
  const llvm::Target &target;
  const std::unique_ptr<llvm::MCRegisterInfo> registers;
  const std::unique_ptr<llvm::MCInstrInfo> instructions;

private:
  void listRegisters();

  const std::unique_ptr<llvm::MCAsmInfo> asmInfo;
  const std::unique_ptr<llvm::MCSubtargetInfo> subtarget;
  llvm::MCContext context;
  const std::unique_ptr<llvm::MCInstPrinter> printer;
  const std::unique_ptr<llvm::MCCodeEmitter> emitter;
  llvm::StringMap<Register> registersByName;
  unsigned numbers[x86::registerClassCount][x86::registersInClass]{};
};

} // namespace omasm::formgen
