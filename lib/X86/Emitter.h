// Builds the MCInst for an instruction whose form is known, and has MC encode it.
#pragma once

#include "X86/Address.h"
#include "X86/Forms.h"
#include "X86/MCTarget.h"
#include "X86/Prefixes.h"

#include "llvm/MC/MCFixup.h"
#include "llvm/MC/MCInst.h"

namespace omasm::x86 {

class Emitter {
public:
  explicit Emitter(Mode mode);

  /// Throws Error for what only the registers themselves show, such as an impossible address.
  void emit(const Form &form, const Instruction &instruction, Prefixes prefixes, Encoding &result);
  EncodingLayout layOut(const Form &form, const Instruction &instruction, Prefixes prefixes,
                        const Encoding &actual);

  const Mode mode;

private:
  void addPrefixes(const Form &form, const Instruction &instruction, Prefixes prefixes);
  void addStringPrefixes(const Signature &signature, const Instruction &instruction);
  void addOperand(const Signature &signature, const Instruction &instruction, uint8_t index);
  void addMemory(const Signature &signature, const Instruction &instruction, uint8_t index);
  void makeDirect(const Signature &signature, const Instruction &instruction);
  void addImplied(Slot slot, const Form &form, const Instruction &instruction);
  void addNumber(int64_t value, bool relocated, Encoding::Field field);
  void add(Register reg);
  void add(int64_t value) { inst.addOperand(llvm::MCOperand::createImm(value)); }
  void overrideSegment(Register segment, Register usual);
  unsigned endOfPrefixes(const Form &form) const;
  bool isRex(char byte) const;
  void setW(const Form &form);
  void sortPrefixes(const Form &form, Prefixes prefixes);

  MCTarget target;
  const std::unique_ptr<llvm::MCCodeEmitter> encoder;
  const llvm::MCExpr *const unknown; // stands for any relocated value

  // For the instruction at hand. They live here to keep their storage.
  llvm::MCInst inst;
  SmallVector<char, 24> bytes;
  SmallVector<llvm::MCFixup, 2> fixups;
  SmallVector<Encoding::Field, 2> fields;
  uint8_t immediateSize = 0;
  bool hasForeignAddress = false;   // one without registers, of the other mode's size
  bool locatesDisplacement = false; // by having MC treat it as relocated
};

} // namespace omasm::x86
