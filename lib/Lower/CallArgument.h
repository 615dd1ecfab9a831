// One argument of a call, as INVOKE and the object words write it: `value`, `ADDR place` or
// `high::low`.
#pragma once

#include "Expr/Evaluation.h"
#include "Lower/Operand.h"
#include "Model/CallingConvention.h"

namespace omasm {

struct CallArgument {
  CallArgument() = default;
  /// One that a generator has made.
  CallArgument(const Operand &operand, unsigned size)
      : operand(operand), type{size},
        registers(RegisterSet(operand.value.base) | operand.value.index) {}

  /// The bytes of its own value in whole words; 0 for memory that has no type.
  uint32_t stackSize(unsigned wordSize) const;
  /// For messages. It is without any ADDR.
  StringRef text() const { return operand.source.empty() ? "" : textOf(operand.source); }

  Operand operand;
  ArgumentType type;     // as which it is passed
  RegisterSet registers; // that it reads
  Register low;          // of `high::low`
  bool isAddress = false;
  bool isLiteral = false; // a string or a real, which has no value until LiteralPool gives it one
  int32_t depth = 0;      // of the stack, when the stack pointer had the value that this means
};
using CallArguments = SmallVector<CallArgument, 6>;

/// Takes an argument that is just a string, or a real with any sign. Gives false for any other.
bool parseLiteral(Cursor &tokens, CallArgument &argument);
/// Fills in what is written: the operand, ADDR and the low register.
void parseCallArgument(Evaluation &evaluation, Cursor &tokens, CallArgument &argument);

/// The signature of a procedure, or of the one that a pointer leads to. Fails if it has none.
const Signature &signatureOfCallee(const Operators &operators, const Value &callee, StringRef text);

} // namespace omasm
