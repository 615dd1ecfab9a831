// The objects that MC's x86 encoder needs, made without its target registry. The registry would
// link in MC's printers, scheduling models and other object formats, and set them up at every
// start.
#pragma once

#include "Basic/Machine.h"

#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace omasm::x86 {

class MCTarget {
public:
  explicit MCTarget(Mode mode);

  /// It must not outlast the target.
  std::unique_ptr<llvm::MCCodeEmitter> createEmitter();

  llvm::MCAsmInfo asmInfo;
  llvm::MCRegisterInfo registers; // knows only their encodings
  llvm::MCInstrInfo instructions; // knows no names
  llvm::MCSubtargetInfo subtarget;
  llvm::MCContext context;
};

} // namespace omasm::x86
