#include "Lower/Frames.h"

#include "Code/Messages.h"
#include "Lower/Messages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

const Macro *Frames::frameMacro(bool isPrologue) {
  FrameCode &code = isPrologue ? prologue : epilogue;
  const auto *macro = dyn_cast_or_null<Macro>(code.macro->symbol);
  if (macro && macro->isFunction == isPrologue)
    return macro;
  code = {}; // so that it is reported once
  fail(isPrologue ? msg::prologueNotFunction : msg::epilogueNotProcedure);
}

/// Calls the program's own prologue or epilogue, and gives the text that it returns.
std::string Frames::callFrameMacro(const Procedure &procedure, bool isPrologue, bool isInterrupt) {
  const Macro *macro = frameMacro(isPrologue);
  const Label &label = *procedure.label;
  const Signature &signature = procedure.signature();
  unsigned flags =
      static_cast<unsigned>(signature.language) |
      (context.isX64() || (signature.language != Language::None && signature.callerCleansUp())
           ? 0x10
           : 0) |
      (label.type->isFar ? 0x20 : 0) | (label.linkage == Linkage::Private ? 0x40 : 0) |
      (label.linkage == Linkage::Export ? 0x80 : 0) | (isInterrupt ? 0x100 : 0);
  LineBuffer call(label.spelling());
  // ml64 counts the return address too.
  unsigned argumentBytes = signature.stackSize(context.wordSize()) + (context.isX64() ? 8 : 0);
  for (unsigned number : {flags, argumentBytes, procedure.localSize})
    ((call += ", 0") += llvm::utohexstr(number)) += 'H';
  SmallVector<StringRef> registers;
  for (Register reg : procedure.savedRegisters)
    registers.push_back(spelling(reg));
  if (!isPrologue)
    std::reverse(registers.begin(), registers.end());
  call += ", <<" + llvm::join(registers, ",") + ">>, <" + procedure.prologueArguments + ">";
  if (isPrologue)
    call += ')';
  Line arguments = call.line();
  context.budget.chargeLine(arguments);
  LineBuffer result;
  preprocessor.macros.call(*macro, arguments, result);
  return result.line().str();
}

void Frames::emitPrologue(Procedure &procedure) {
  instructions.hasReturned = false;
  procedure.localSize = llvm::alignTo(procedure.localSize, context.wordSize());
  if (prologue.isNone)
    return;
  if (prologue.macro) {
    // It returns the size of the frame. What it has added lies above the locals.
    auto locals = procedure.locals;
    int64_t declared = procedure.localSize;
    LineBuffer size(callFrameMacro(procedure, /*isPrologue=*/true, /*isInterrupt=*/false));
    int64_t added = size.size()
                        ? std::max(preprocessor.expander.evaluate(size.line()), declared) - declared
                        : 0;
    if (added > limits::size - declared)
      fail(msg::sectionTooLarge);
    for (Local *local : locals)
      local->offset = static_cast<int32_t>(local->offset - added);
    return;
  }
  if (procedure.unwindFrame) // it writes its own
    return;
  Value stack = Value::of(context.wordRegister(reg::SP));
  Value frame = Value::of(context.wordRegister(reg::BP));
  if (procedure.needsFrame()) {
    instructions.emit(Mnemonic::Push, frame);
    instructions.emit(Mnemonic::Mov, {frame, stack});
  }
  if (procedure.localSize)
    instructions.emit(Mnemonic::Add, {stack, Value::of(-int64_t{procedure.localSize})});
  for (Register reg : procedure.savedRegisters)
    instructions.emit(Mnemonic::Push, Value::of(reg));
}

void Frames::emitEpilogue(const Procedure &procedure) {
  context.budget.charge(procedure.savedRegisters.size() / 8);
  for (Register reg : llvm::reverse(procedure.savedRegisters))
    instructions.emit(Mnemonic::Pop, Value::of(reg));
  if (procedure.needsFrame())
    instructions.emit(Mnemonic::Leave);
}

void Frames::checkReturn(const Procedure &procedure) {
  if (!instructions.hasReturned && (procedure.needsEpilogue() || prologue.macro || epilogue.macro))
    context.report(msg::noReturn);
}

void Frames::leave(const Procedure *procedure, Mnemonic mnemonic, Cursor operands) {
  bool isInterrupt = mnemonic != Mnemonic::Ret;
  if (procedure && procedure->label->type->isFar && !isInterrupt)
    mnemonic = Mnemonic::Retf;
  if (!procedure || isInEpilogue || epilogue.isNone)
    return instructions.assemble(mnemonic, operands);
  if (procedure->unwindFrame && !(epilogue.macro && operands.atEnd()))
    return instructions.assemble(mnemonic, operands);
  if (epilogue.macro) {
    instructions.hasReturned = true;
    llvm::SaveAndRestore inside(isInEpilogue, true);
    callFrameMacro(*procedure, /*isPrologue=*/false, isInterrupt);
    if (!operands.atEnd())
      instructions.assemble(mnemonic, operands);
    return;
  }
  emitEpilogue(*procedure);
  uint32_t size = procedure->signature().stackSize(context.wordSize());
  if (size && operands.atEnd() && !isInterrupt && !context.isX64() &&
      !procedure->signature().callerCleansUp())
    return instructions.emit(mnemonic, Value::of(size));
  instructions.assemble(mnemonic, operands);
}

} // namespace omasm
