// Turns instructions into the bytes that ml gives them.
#pragma once

#include "X86/Instruction.h"

#include <memory>

namespace omasm::x86 {

class Encoder {
public:
  explicit Encoder(Machine machine);
  ~Encoder();

  /// Throws Error, with ml's number, if there is no such instruction on `processor`.
  void encode(const Instruction &instruction, Processor processor, Encoding &result);
  /// For a mnemonic of which isBranch() holds. The result lasts as long as the encoder.
  const BranchForms &branchForms(Mnemonic mnemonic, Processor processor);

private:
  struct State;
  std::unique_ptr<State> state;
};

} // namespace omasm::x86
