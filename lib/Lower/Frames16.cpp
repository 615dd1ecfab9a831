// What a 16-bit procedure adds to the usual frame: LOADDS, and an epilogue for the 8086.
#include "Expr/Messages.h"
#include "Lower/Frames.h"

namespace omasm {

void Frames::enter16(const Procedure &procedure) {
  builder().enter({procedure.needsFrame(), procedure.localSize, {}});
  if (procedure.loadsDataGroup) {
    const auto *group = dyn_cast_or_null<Label>(context.identifiers.intern("DGROUP")->symbol);
    if (!group)
      throw Error{msg::undefinedSymbol, "DGROUP", {}, needsOmf};
    const Register ax = reg::general(reg::A, 2);
    code.emit(Mnemonic::Push, {reg::ds});
    code.emit(Mnemonic::Mov, {ax, Value::of(*group)});
    code.emit(Mnemonic::Mov, {reg::ds, ax});
  }
  builder().enter({.savedRegisters = procedure.savedRegisters});
}

void Frames::leave16(const Procedure &procedure) {
  builder().leave({.savedRegisters = procedure.savedRegisters});
  if (procedure.loadsDataGroup)
    code.emit(Mnemonic::Pop, {reg::ds});
  if (!procedure.needsFrame())
    return;
  if (context.environment().processor.level != 0)
    return code.emit(Mnemonic::Leave, {});
  const Register bp = reg::general(reg::BP, 2);
  if (procedure.localSize != 0)
    code.emit(Mnemonic::Mov, {reg::general(reg::SP, 2), bp});
  code.emit(Mnemonic::Pop, {bp});
}

} // namespace omasm
