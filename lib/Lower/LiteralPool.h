// The constants that strings and reals stand for as arguments of calls. Equal ones share their
// bytes, in a read-only section that exists only if there are any.
#pragma once

#include "Code/Emitter.h"
#include "Lower/CallArgument.h"
#include "Macro/Input.h"

#include "llvm/ADT/StringMap.h"

namespace omasm {

class LiteralPool {
public:
  LiteralPool(Context &context, Emitter &emitter, Input &input)
      : context(context), emitter(emitter), input(input) {}

  /// Gives a literal its value and its type, and leaves any other argument alone. `parameter` is
  /// null for VARARG, and where it is not known. /EP prints a new constant at once, so any prologue
  /// must have been emitted.
  void resolve(CallArgument &argument, const Type *parameter);

private:
  void resolveString(CallArgument &argument, const Type *parameter);
  void resolveReal(CallArgument &argument, const Type *parameter);
  const Label &intern(StringRef bytes);
  void print(const Label &label, StringRef bytes) const;

  Context &context;
  Emitter &emitter;
  Input &input;
  Section *section = nullptr;
  llvm::StringMap<const Label *> labels;
};

} // namespace omasm
