// Builds the MCInst for an instruction whose form is known, and has MC encode it.
#pragma once

#include "X86/Address.h"
#include "X86/Forms.h"
#include "X86/MCTarget.h"

#include "llvm/MC/MCFixup.h"
#include "llvm/MC/MCInst.h"

namespace omasm::x86 {

class Emitter {
public:
  explicit Emitter(Machine machine);

  /// Throws Error for what only the registers themselves show, such as an impossible address.
  void emit(const Form &form, const Instruction &instruction, PrefixKind request, Encoding &result);

private:
  void addPrefixes(const Form &form, const Instruction &instruction);
  void addStringPrefixes(const Signature &signature, const Instruction &instruction);
  void addOperand(const Pattern &pattern, const Instruction &instruction, uint8_t index);
  void addMemory(const Pattern &pattern, const Instruction &instruction, uint8_t index);
  void addImplied(Slot slot, const Form &form, const Instruction &instruction);
  void addNumber(int64_t value, bool relocated, Encoding::Field field);
  void add(Register reg);
  void add(int64_t value) { inst.addOperand(llvm::MCOperand::createImm(value)); }
  void overrideSegment(Register segment, Register usual);
  void sortPrefixes(unsigned first, unsigned last);

  const Machine machine;
  MCTarget target;
  const std::unique_ptr<llvm::MCCodeEmitter> encoder;
  const llvm::MCExpr *const unknown; // stands for any relocated value

  // For the instruction at hand. They live here to keep their storage.
  llvm::MCInst inst;
  SmallVector<char, 24> bytes;
  SmallVector<llvm::MCFixup, 2> fixups;
  SmallVector<Encoding::Field, 2> fields;
  uint8_t immediateSize = 0;
  bool hasPrefixes = false; // of which MC's order may not be ml's
};

} // namespace omasm::x86
