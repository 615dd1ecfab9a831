// Weak names first become definitions, and the unwind and debug data ordinary sections. Then MC
// writes them all.
#include "Output/Elf/Elf.h"

#include "Output/Elf/DwarfInfo.h"
#include "Output/Elf/EhFrame.h"
#include "Output/Elf/ElfRelocations.h"
#include "Output/Elf/ElfSections.h"
#include "Output/Elf/ElfSymbols.h"
#include "Output/FinishedBytes.h"

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/MC/MCELFObjectWriter.h"
#include "llvm/MC/MCELFStreamer.h"
#include "llvm/MC/MCExpr.h"
#include "llvm/MC/MCSectionELF.h"
#include "llvm/MC/MCSymbolELF.h"

namespace omasm {
namespace {

namespace ELF = llvm::ELF;

struct ElfTarget final : llvm::MCELFObjectTargetWriter {
  explicit ElfTarget(Machine machine)
      : MCELFObjectTargetWriter(machine == Machine::X64, ELF::ELFOSABI_NONE,
                                machine == Machine::X64 ? ELF::EM_X86_64 : ELF::EM_386,
                                /*HasRelocationAddend_=*/machine == Machine::X64) {}

  unsigned getRelocType(const llvm::MCFixup &, const llvm::MCValue &, bool) const override {
    llvm_unreachable("MC is given finished relocations, and no fixups");
  }
};

class ElfWriter {
public:
  ElfWriter(Module &module, llvm::MCContext &context, llvm::raw_pwrite_stream &out);
  void write();

private:
  void addSymbols();
  void define(llvm::MCSymbolELF &made, const Module::Symbol &symbol);
  const llvm::MCExpr *constant(uint32_t value);
  void relocate(Module::Section &section, const llvm::MCSectionELF &made);

  Module &module;
  llvm::MCContext &context;
  llvm::BumpPtrAllocator names;
  llvm::MCELFStreamer streamer;
  // By the module's indexes.
  std::vector<llvm::MCSectionELF *> sections;
  std::vector<llvm::MCSymbolELF *> symbols; // null for one that is not listed
  llvm::DenseMap<uint64_t, const llvm::MCExpr *> constants;
};

ElfWriter::ElfWriter(Module &module, llvm::MCContext &context, llvm::raw_pwrite_stream &out)
    : module(module), context(context),
      streamer(context, std::make_unique<FinishedBytes<ElfTarget>>(module.target.machine),
               FinishedBytes<ElfTarget>(module.target.machine).createObjectWriter(out), nullptr),
      sections(module.sections.size()), symbols(module.symbols.size()) {}

const llvm::MCExpr *ElfWriter::constant(uint32_t value) {
  const llvm::MCExpr *&made = constants[value];
  if (!made)
    made = llvm::MCConstantExpr::create(value, context);
  return made;
}

void ElfWriter::define(llvm::MCSymbolELF &made, const Module::Symbol &symbol) {
  using enum Module::Symbol::Kind;
  made.setBinding(elfBinding(symbol));
  if (symbol.kind == External) // its definition tells the rest
    return;
  made.setType(elfType(symbol));
  made.setVisibility(elfVisibility(symbol));
  if (symbol.size)
    made.setSize(constant(symbol.size));
  if (symbol.kind == Defined) {
    made.setFragment(&*sections[symbol.index]->begin());
    made.setOffset(symbol.value);
  } else if (symbol.kind == Absolute) {
    made.setVariableValue(constant(symbol.value));
  } else {
    assert(symbol.kind == Common && "weak names have been given definitions");
    made.setCommon(symbol.size, commonAlignment(symbol));
  }
}

void ElfWriter::addSymbols() {
  expectSymbols(symbols.size());
  for (auto [symbol, made] : llvm::zip_equal(module.symbols, symbols)) {
    if (!isListedInElf(symbol))
      continue;
    made = &UnlistedSymbol<llvm::MCSymbolELF>::add(symbol.name, streamer.getAssembler(), names);
    define(*made, symbol);
  }
}

void ElfWriter::relocate(Module::Section &section, const llvm::MCSectionELF &made) {
  llvm::ELFObjectWriter &writer = streamer.getWriter();
  std::vector<llvm::ELFRelocationEntry> &entries = writer.Relocations[&made];
  entries.reserve(section.relocations.size());
  for (const Module::Relocation &relocation : section.relocations) {
    const ElfRelocation lowered = lowerRelocation(module, section, relocation);
    const llvm::MCSymbol *symbol = symbols[relocation.symbol];
    if (lowered.namesSection)
      symbol = sections[module.symbols[relocation.symbol].index]->getBeginSymbol();
    symbol->setUsedInReloc();
    entries.emplace_back(relocation.offset, static_cast<const llvm::MCSymbolELF *>(symbol),
                         lowered.type, lowered.addend);
    if (!writer.hasRelocationAddend())
      storeAddend(section, relocation, lowered.addend);
  }
  section.relocations = std::vector<Module::Relocation>();
}

void ElfWriter::write() {
  const std::vector<uint32_t> order = elfSectionOrder(module);
  for (const uint32_t index : order) {
    const ElfSectionHeader header = elfSectionHeader(module, module.sections[index]);
    // A number of its own keeps a section apart from others of the same name.
    sections[index] = context.getELFSection(header.name, header.type, header.flags,
                                            header.entrySize, nullptr, false, index, nullptr);
    streamer.switchSection(sections[index]);
  }
  addSymbols();
  for (const uint32_t index : order) {
    relocate(module.sections[index], *sections[index]);
    streamer.switchSection(sections[index]);
    moveContents(module.sections[index], streamer);
  }
  module.symbols = std::vector<Module::Symbol>();
  streamer.getAssembler().layout();
  streamer.getWriter().writeObject();
}

} // namespace

void writeElf(Module &module, llvm::raw_pwrite_stream &out) {
  const NoTemporaries dialect;
  // The context asks its target for no more than the object format.
  llvm::MCContext context(llvm::Triple("x86_64-pc-linux-gnu"), &dialect, nullptr, nullptr);
  defineWeakNames(module);
  nameEntry(module);
  addEhFrame(module, context);
  addDwarf(module, context);
  addLinkerSections(module);
  ElfWriter(module, context, out).write();
}

} // namespace omasm
