#include "Lower/Frames.h"

#include "Code/Messages.h"
#include "Lower/Messages.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace omasm {

const Macro &Frames::frameMacro(Moment moment) {
  const bool isPrologue = moment == Moment::Entry;
  FrameCode &chosen = isPrologue ? prologue : epilogue;
  const auto *macro = dyn_cast_or_null<Macro>(chosen.macro->symbol);
  if (macro && macro->isFunction == isPrologue)
    return *macro;
  chosen = {}; // so that it is reported once
  fail(isPrologue ? msg::prologueNotFunction : msg::epilogueNotProcedure);
}

/// The low bits are the number of the language.
unsigned Frames::frameMacroFlags(const Procedure &procedure, Moment moment) const {
  enum : uint16_t {
    CallerCleansUp = 0x10,
    Far = 0x20,
    Private = 0x40,
    Export = 0x80,
    Iret = 0x100
  };
  const Label &label = *procedure.label;
  const Signature &signature = procedure.signature();
  const Abi &abi = context.abi();
  const bool hasConvention =
      signature.language != Language::None || abi.languages() != Abi::Languages::Distinct;
  unsigned flags = llvm::to_underlying(signature.language);
  if (hasConvention && abi.conventionOf(signature.language).callerCleansUp(signature.isVariadic()))
    flags |= CallerCleansUp;
  if (label.type->isFar)
    flags |= Far;
  if (label.linkage == Linkage::Private)
    flags |= Private;
  if (label.linkage == Linkage::Export)
    flags |= Export;
  if (moment == Moment::InterruptReturn)
    flags |= Iret;
  return flags;
}

/// Calls the program's own prologue or epilogue, and gives the text that it returns. Its arguments
/// are `name, flags, argument bytes, local bytes, <registers>, <arguments of PROC>`.
std::string Frames::callFrameMacro(const Procedure &procedure, Moment moment) {
  const Macro &macro = frameMacro(moment);
  LineBuffer call(procedure.label->spelling());
  for (const uint64_t number :
       {uint64_t{frameMacroFlags(procedure, moment)},
        context.abi().prologueArgumentBytes(procedure.layout), uint64_t{procedure.localSize}})
    call += ", 0" + llvm::utohexstr(number) + "H";
  SmallVector<StringRef> registers;
  for (const Register reg : procedure.savedRegisters)
    registers.push_back(spelling(reg));
  if (moment != Moment::Entry)
    std::ranges::reverse(registers);
  call += ", <<" + llvm::join(registers, ",") + ">>, <" + procedure.prologueArguments + ">";
  if (moment == Moment::Entry)
    call += ')';
  Line arguments = call.line();
  context.budget.chargeLine(arguments);
  LineBuffer result;
  preprocessor.macros.call(macro, arguments, result);
  return result.line().str();
}

/// The macro returns the size of the frame. What it has added lies above the locals.
void Frames::callPrologueMacro(const Procedure &procedure) {
  const auto locals = procedure.locals; // the macro may even close the procedure
  const int64_t declared = procedure.localSize;
  LineBuffer size(callFrameMacro(procedure, Moment::Entry));
  if (size.size() == 0)
    return;
  const int64_t added = std::max(preprocessor.expander.evaluate(size.line()), declared) - declared;
  if (added > limits::size - declared)
    fail(msg::sectionTooLarge);
  for (Local *local : locals)
    local->offset = static_cast<int32_t>(local->offset - added);
}

void Frames::emitPrologue(Procedure &procedure) {
  if (!procedure.isGenerated && !procedure.needsFrame()) // no frame saves registers in that room
    procedure.localSize = 0;
  procedure.localSize = llvm::alignTo(procedure.localSize, addressSize(context.mode()));
  instructions.hasReturned = false;
  if (prologue.isNone)
    return;
  if (prologue.macro)
    callPrologueMacro(procedure);
  else if (procedure.isGenerated)
    unwound.enter(procedure);
  else if (context.is16Bit())
    enter16(procedure);
  else if (!procedure.unwindFrame) // with FRAME, it writes its own
    builder().enter(procedure.frame());
}

void Frames::checkReturn(const Procedure &procedure) {
  if (!instructions.hasReturned && (procedure.needsEpilogue() || prologue.macro || epilogue.macro))
    context.report(msg::noReturn);
}

void Frames::leave(const Procedure *procedure, Mnemonic mnemonic, Cursor operands) {
  const bool isInterrupt = mnemonic != Mnemonic::Ret;
  if (procedure && procedure->label->type->isFar && !isInterrupt)
    mnemonic = Mnemonic::Retf;
  if (!procedure || isInEpilogue || epilogue.isNone)
    return instructions.assemble(mnemonic, operands);
  if (procedure->isGenerated && !epilogue.macro) {
    unwound.leave(*procedure);
    // In a PROC FRAME with parameters or locals, ml64 drops a RET that has no operand.
    if (!isInterrupt && operands.atEnd())
      monitor().text.replaceStatement("ret 0");
    instructions.assemble(mnemonic, operands);
    return UnwindWriter::endEpilogue(*procedure->unwindFrame);
  }
  if (procedure->unwindFrame && !(epilogue.macro && operands.atEnd()))
    return instructions.assemble(mnemonic, operands);
  if (epilogue.macro) {
    const llvm::SaveAndRestore inside(isInEpilogue, true);
    instructions.hasReturned = true;
    callFrameMacro(*procedure, isInterrupt ? Moment::InterruptReturn : Moment::Return);
    if (!operands.atEnd())
      instructions.assemble(mnemonic, operands);
    return;
  }
  context.budget.charge(procedure->savedRegisters.size() / 8);
  if (context.is16Bit())
    leave16(*procedure);
  else
    builder().leave(procedure->frame());
  if (procedure->layout.calleePops != 0 && operands.atEnd() && !isInterrupt)
    return builder().emitReturn(mnemonic, procedure->layout.calleePops);
  instructions.assemble(mnemonic, operands);
}

} // namespace omasm
