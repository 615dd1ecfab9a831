#include "Lower/FunctionSections.h"

#include "Lower/Messages.h"

namespace omasm {

void enterFunctionSection(Context &context, Emitter &emitter, Label &procedure) {
  Section &home = *emitter.section().home;
  Section &own = emitter.addSection();
  static_cast<SegmentTraits &>(own) = home;
  own.chunk.isUninitialized = home.chunk.isUninitialized;
  own.procedure = &procedure;
  own.home = &home;
  own.displaced = home.receiver;
  own.openEnd = own.end();
  home.receiver = &own;
  context.segment = &own;
  procedure.place = own.end();
}

void leaveFunctionSection(Context &context, const Label &procedure) {
  auto *own = static_cast<Section *>(procedure.place.segment);
  if (!own || own->procedure != &procedure)
    return;
  assert(own->home->receiver == own && "procedures end in the reverse order of their starts");
  own->home->receiver = own->displaced;
  if (context.segment == own)
    context.segment = own->displaced;
  if (own->openEnd == own->end())
    context.report(msg::procedureRunsOn, procedure.spelling());
}

bool isExit(x86::Mnemonic mnemonic) {
  using enum x86::Mnemonic;
  return llvm::is_contained({Ret, Retn, Retf, Iret, Iretd, Iretq, Jmp}, mnemonic);
}

void noteInstruction(Section &section, x86::Mnemonic mnemonic) {
  section.openEnd = isExit(mnemonic) ? Place() : section.end();
}

} // namespace omasm
