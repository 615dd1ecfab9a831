// A module arrives laid out, with its addends in place, so there is nothing for MC to relax or
// evaluate. Each section is one run of bytes, and relocations go straight to MC's COFF writer
// without becoming expressions. None of LLVM's x86 back end is needed for that.
#include "Output/Coff.h"

#include "Output/LinkerDirectives.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCAssembler.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCSectionCOFF.h"
#include "llvm/MC/MCSymbolCOFF.h"
#include "llvm/MC/MCValue.h"
#include "llvm/MC/MCWinCOFFObjectWriter.h"
#include "llvm/MC/MCWinCOFFStreamer.h"

namespace omasm {
namespace {

using namespace llvm::COFF;

/// x64 has no 16-bit addresses, and the assembler has refused them by now.
uint16_t relocationType(RelocationKind kind, Machine machine) {
  const bool x64 = machine == Machine::X64;
  const auto either = [x64](uint16_t narrow, uint16_t wide) { return x64 ? wide : narrow; };
  switch (kind) {
  case RelocationKind::Address16:
    return IMAGE_REL_I386_DIR16;
  case RelocationKind::Address32:
    return either(IMAGE_REL_I386_DIR32, IMAGE_REL_AMD64_ADDR32);
  case RelocationKind::Address64:
    return either(IMAGE_REL_I386_DIR32, IMAGE_REL_AMD64_ADDR64);
  case RelocationKind::Relative32:
    return either(IMAGE_REL_I386_REL32, IMAGE_REL_AMD64_REL32);
  case RelocationKind::ImageRelative:
    return either(IMAGE_REL_I386_DIR32NB, IMAGE_REL_AMD64_ADDR32NB);
  case RelocationKind::SectionRelative:
    return either(IMAGE_REL_I386_SECREL, IMAGE_REL_AMD64_SECREL);
  case RelocationKind::SectionIndex:
    break;
  }
  return either(IMAGE_REL_I386_SECTION, IMAGE_REL_AMD64_SECTION);
}

/// Takes each relocation's type from its fixup. MC's x86 writer would reject the 16-bit ones.
struct LiteralRelocations final : llvm::MCWinCOFFObjectTargetWriter {
  explicit LiteralRelocations(MachineTypes type) : MCWinCOFFObjectTargetWriter(type) {}

  unsigned getRelocType(llvm::MCContext &, const llvm::MCValue &, const llvm::MCFixup &fixup, bool,
                        const llvm::MCAsmBackend &) const override {
    return fixup.getKind() - llvm::FirstLiteralRelocationKind;
  }
};

/// A back end for bytes that are final: it is never asked to patch or pad them.
struct FinishedBytes final : llvm::MCAsmBackend {
  explicit FinishedBytes(Machine machine)
      : MCAsmBackend(llvm::endianness::little), machine(machine) {}

  std::unique_ptr<llvm::MCObjectTargetWriter> createObjectTargetWriter() const override {
    return std::make_unique<LiteralRelocations>(machine == Machine::X64 ? IMAGE_FILE_MACHINE_AMD64
                                                                        : IMAGE_FILE_MACHINE_I386);
  }
  void applyFixup(const llvm::MCFragment &, const llvm::MCFixup &, const llvm::MCValue &, uint8_t *,
                  uint64_t, bool) override {}
  bool writeNopData(llvm::raw_ostream &, uint64_t, const llvm::MCSubtargetInfo *) const override {
    return false;
  }

  Machine machine;
};

/// A symbol outside MC's table of names. That saves a lookup, keeps names that begin with L from
/// counting as temporary, and lets a static symbol share its name with another or with a section.
struct UnlistedSymbol final : llvm::MCSymbolCOFF {
  using MCSymbolCOFF::MCSymbolCOFF;

  static MCSymbolCOFF *create(StringRef name, llvm::MCContext &context,
                              llvm::BumpPtrAllocator &names) {
    const auto *entry = llvm::MCSymbolTableEntry::create(name, names);
    return new (entry, context) UnlistedSymbol(entry, false);
  }
};

/// The context asks its target for no more than the object format.
llvm::Triple anyCoffTarget() { return llvm::Triple("i686-pc-windows-msvc"); }

class CoffWriter {
public:
  CoffWriter(Module &module, llvm::raw_pwrite_stream &out);
  void write();

private:
  llvm::MCSection &startSection(StringRef name, uint32_t characteristics, uint32_t alignment);
  void addSection(Module::Section &section);
  llvm::MCSymbolCOFF &addSymbol(StringRef name);
  void define(llvm::MCSymbolCOFF &made, const Module::Symbol &symbol);
  void addSafeHandlers();
  void relocate(const llvm::MCSection &made, Module::Section &section);

  Module &module;
  llvm::MCAsmInfo dialect;
  llvm::MCContext context;
  llvm::BumpPtrAllocator names;
  llvm::MCFragment nowhere;
  llvm::MCWinCOFFStreamer streamer;
  std::vector<llvm::MCSection *> sections;
  std::vector<llvm::MCSymbolCOFF *> symbols;
};

CoffWriter::CoffWriter(Module &module, llvm::raw_pwrite_stream &out)
    : module(module), context(anyCoffTarget(), &dialect, nullptr, nullptr),
      streamer(context, std::make_unique<FinishedBytes>(module.machine), nullptr,
               FinishedBytes(module.machine).createObjectWriter(out)) {}

llvm::MCSection &CoffWriter::startSection(StringRef name, uint32_t characteristics,
                                          uint32_t alignment) {
  // A number of its own keeps a section apart from others of the same name.
  llvm::MCSection *section = context.getCOFFSection(name, characteristics, "", 0, sections.size());
  section->setAlignment(llvm::Align(alignment));
  streamer.switchSection(section);
  return *sections.emplace_back(section);
}

void CoffWriter::addSection(Module::Section &section) {
  startSection(section.name, section.characteristics, section.alignment);
  if (section.bytes.empty())
    streamer.emitZeros(section.size);
  else
    streamer.emitBytes(llvm::toStringRef(std::exchange(section.bytes, {})));
}

llvm::MCSymbolCOFF &CoffWriter::addSymbol(StringRef name) {
  llvm::MCSymbolCOFF *symbol = UnlistedSymbol::create(name, context, names);
  // The class decides what the linker sees. Without the flag, MC would make up a public name for
  // the static default of a weak symbol.
  symbol->setExternal(true);
  symbol->setClass(IMAGE_SYM_CLASS_EXTERNAL);
  streamer.getAssembler().registerSymbol(*symbol);
  return *symbols.emplace_back(symbol);
}

void CoffWriter::define(llvm::MCSymbolCOFF &made, const Module::Symbol &symbol) {
  using enum Module::Symbol::Kind;
  // The linker takes only functions as exception handlers.
  if (symbol.isFunction || symbol.isSafeHandler)
    made.setType(IMAGE_SYM_DTYPE_FUNCTION << SCT_COMPLEX_TYPE_SHIFT);
  switch (symbol.kind) {
  case Private:
    made.setClass(IMAGE_SYM_CLASS_STATIC);
    [[fallthrough]];
  case Public:
    made.setFragment(&*sections[symbol.index]->begin());
    made.setOffset(symbol.value);
    break;
  case Absolute:
    made.setVariableValue(llvm::MCConstantExpr::create(symbol.value, context));
    break;
  case External:
    break;
  case Common:
    // In COFF it is a value in no section. MC has a kind for it, but would not let it be aliased.
    made.setFragment(&nowhere);
    made.setOffset(symbol.value);
    break;
  case Weak:
  case Alias:
    made.setIsWeakExternal(true);
    made.setWeakExternalCharacteristics(symbol.kind == Weak ? IMAGE_WEAK_EXTERN_SEARCH_LIBRARY
                                                            : IMAGE_WEAK_EXTERN_SEARCH_ALIAS);
    made.setVariableValue(llvm::MCSymbolRefExpr::create(symbols[symbol.index], context));
    break;
  }
}

void CoffWriter::addSafeHandlers() {
  if (llvm::any_of(module.symbols, std::mem_fn(&Module::Symbol::isSafeHandler)))
    startSection(".sxdata", IMAGE_SCN_LNK_INFO, 4);
  for (const auto &[symbol, made] : llvm::zip_first(module.symbols, symbols))
    if (symbol.isSafeHandler)
      streamer.emitCOFFSymbolIndex(made);

  llvm::MCSymbolCOFF &features = addSymbol("@feat.00");
  features.setClass(IMAGE_SYM_CLASS_STATIC);
  features.setVariableValue(
      llvm::MCConstantExpr::create(0x10 | (module.safeSeh ? SafeSEH : 0U), context));
}

void CoffWriter::relocate(const llvm::MCSection &made, Module::Section &section) {
  llvm::WinCOFFObjectWriter &writer = streamer.getWriter();
  for (const Module::Relocation &relocation : std::exchange(section.relocations, {})) {
    const llvm::MCSymbol *target = relocation.toSection
                                       ? sections[relocation.symbol]->getBeginSymbol()
                                       : symbols[relocation.symbol];
    const llvm::MCFixupKind kind =
        llvm::FirstLiteralRelocationKind + relocationType(relocation.kind, module.machine);
    uint64_t unusedAddend = 0;
    writer.recordRelocation(*made.begin(), llvm::MCFixup::create(relocation.offset, nullptr, kind),
                            llvm::MCValue::get(target), unusedAddend);
  }
}

void CoffWriter::write() {
  for (Module::Section &section : module.sections)
    addSection(section);
  if (const std::string directives = linkerDirectives(module); !directives.empty()) {
    startSection(".drectve", IMAGE_SCN_LNK_INFO | IMAGE_SCN_LNK_REMOVE, 1);
    streamer.emitBytes(directives);
  }

  symbols.reserve(module.symbols.size() + 1);
  for (const Module::Symbol &symbol : module.symbols)
    addSymbol(symbol.name);
  for (const auto &[symbol, made] : llvm::zip_equal(module.symbols, symbols))
    define(*made, symbol);
  addSafeHandlers();

  streamer.getAssembler().layout();
  for (const auto &[section, made] : llvm::zip_first(module.sections, sections))
    relocate(*made, section);
  streamer.getWriter().writeObject();
}

} // namespace

void writeCoff(Module &module, llvm::raw_pwrite_stream &out) { CoffWriter(module, out).write(); }

} // namespace omasm
