// The text of generated code, for /EP and listings. It is plain MASM that gives the same bytes, in
// whatever radix the program has chosen. Nothing in omasm reads it.
#pragma once

#include "Lower/Operand.h"

namespace omasm {

class Printer {
public:
  Printer(const Context &context, llvm::raw_ostream &out)
      : radix(context.settings.dialect.radix), out(out) {}

  void instruction(Mnemonic mnemonic, ArrayRef<Operand> operands);
  void operand(const Operand &operand);
  void number(int64_t number);

private:
  void addend(int64_t number);
  void sum(const Value &value);

  unsigned radix;
  llvm::raw_ostream &out;
};

} // namespace omasm
