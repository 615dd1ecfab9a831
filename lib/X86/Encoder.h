// Turns instructions into the bytes that ml gives them.
#pragma once

#include "X86/Instruction.h"

#include <memory>

namespace omasm::x86 {

class Encoder {
public:
  Encoder();
  ~Encoder();

  /// Throws Error, with ml's number, if there is no such instruction on `processor`.
  void encode(const Instruction &instruction, Mode mode, Processor processor, Encoding &result);
  /// Of an instruction for which encode() has given `encoding`.
  EncodingLayout layOut(const Instruction &instruction, Mode mode, Processor processor,
                        const Encoding &encoding);
  /// For a mnemonic of which isBranch() holds, and its prefix, if it has one. The result lasts as
  /// long as the encoder.
  const BranchForms &branchForms(Mnemonic mnemonic, Mode mode, Processor processor,
                                 Mnemonic prefix = Mnemonic::None);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace omasm::x86
