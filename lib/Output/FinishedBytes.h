// What the object writers share in order to hand MC a module whose bytes are final. There is
// nothing for MC to relax or evaluate: each section is one run of bytes, and relocations go
// straight to MC's writer without becoming expressions. None of LLVM's x86 back end is needed.
#pragma once

#include "Code/Module.h"

#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCObjectStreamer.h"
#include "llvm/MC/MCObjectWriter.h"

namespace omasm {

/// A back end that is never asked to patch or pad.
template <class TargetWriter> struct FinishedBytes final : llvm::MCAsmBackend {
  explicit FinishedBytes(Machine machine)
      : MCAsmBackend(llvm::endianness::little), machine(machine) {}

  std::unique_ptr<llvm::MCObjectTargetWriter> createObjectTargetWriter() const override {
    return std::make_unique<TargetWriter>(machine);
  }
  void applyFixup(const llvm::MCFragment &, const llvm::MCFixup &, const llvm::MCValue &, uint8_t *,
                  uint64_t, bool) override {}
  bool writeNopData(llvm::raw_ostream &, uint64_t, const llvm::MCSubtargetInfo *) const override {
    return false;
  }

  Machine machine;
};

/// A symbol outside MC's table of names. That saves a lookup, and lets a local symbol share its
/// name with another or with a section.
template <class Base> struct UnlistedSymbol final : Base {
  explicit UnlistedSymbol(const llvm::MCSymbolTableEntry *name)
      : Base(name, /*isTemporary=*/false) {}

  static Base &add(StringRef name, llvm::MCAssembler &assembler, llvm::BumpPtrAllocator &names) {
    const auto *entry = llvm::MCSymbolTableEntry::create(name, names);
    Base &symbol = *new (entry, assembler.getContext()) UnlistedSymbol(entry);
    assembler.registerSymbol(symbol);
    return symbol;
  }
};

/// MC takes a name that starts with the private prefix for a temporary, which no object lists.
struct NoTemporaries final : llvm::MCAsmInfo {
  NoTemporaries() { PrivateGlobalPrefix = " "; }
};

/// Prepares the heap for the records that MC makes of symbols.
void expectSymbols(size_t count);

/// For the formats that keep an addend in the field that it is for.
void storeAddend(Module::Section &section, const Module::Relocation &relocation, int64_t addend);

/// Moves a section's bytes into the streamer's current section.
void moveContents(Module::Section &section, llvm::MCObjectStreamer &streamer);

} // namespace omasm
