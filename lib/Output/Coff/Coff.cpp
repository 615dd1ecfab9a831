// The unwind and debug data first become ordinary sections. Then MC writes them all.
#include "Output/Coff/Coff.h"

#include "Output/Coff/CodeView.h"
#include "Output/Coff/CoffHeaders.h"
#include "Output/Coff/LinkerDirectives.h"
#include "Output/Coff/UnwindTables.h"
#include "Output/FinishedBytes.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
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
  case RelocationKind::LoadAddress32:
  case RelocationKind::Branch32:
    return either(IMAGE_REL_I386_REL32, IMAGE_REL_AMD64_REL32);
  case RelocationKind::Branch16:
    return IMAGE_REL_I386_REL16;
  case RelocationKind::ImageRelative:
    return either(IMAGE_REL_I386_DIR32NB, IMAGE_REL_AMD64_ADDR32NB);
  case RelocationKind::SectionRelative:
    return either(IMAGE_REL_I386_SECREL, IMAGE_REL_AMD64_SECREL);
  case RelocationKind::SectionIndex:
    return either(IMAGE_REL_I386_SECTION, IMAGE_REL_AMD64_SECTION);
  default:
    llvm_unreachable("the assembler has refused what COFF lacks");
  }
}

/// Takes each relocation's type from its fixup. MC's x86 writer would reject the 16-bit ones.
struct LiteralRelocations final : llvm::MCWinCOFFObjectTargetWriter {
  explicit LiteralRelocations(omasm::Machine machine)
      : MCWinCOFFObjectTargetWriter(machine == omasm::Machine::X64 ? IMAGE_FILE_MACHINE_AMD64
                                                                   : IMAGE_FILE_MACHINE_I386) {}

  unsigned getRelocType(llvm::MCContext &, const llvm::MCValue &, const llvm::MCFixup &fixup, bool,
                        const llvm::MCAsmBackend &) const override {
    return fixup.getKind() - llvm::FirstLiteralRelocationKind;
  }
};

/// The context asks its target for no more than the object format.
llvm::Triple anyCoffTarget() { return llvm::Triple("i686-pc-windows-msvc"); }

/// As ml calls a place that has no name.
std::string nameAfterOffset(const Module::Symbol &symbol) {
  return "$$" + llvm::utohexstr(symbol.value, /*LowerCase=*/false, /*Width=*/6);
}

/// The value of @feat.00, which tells the linker what an object may be trusted with.
uint32_t featuresOf(const Module &module) {
  constexpr uint32_t writtenByAssembler = 0x10; // ml and ml64 set it whatever the options
  uint32_t features = writtenByAssembler;
  if (module.safeHandlers)
    features |= Feat00Flags::SafeSEH;
  if (module.guardsContinuations)
    features |= Feat00Flags::GuardEHCont;
  return features;
}

class CoffWriter {
public:
  CoffWriter(Module &module, llvm::raw_ostream &out);
  void write();

private:
  llvm::MCSection &startSection(StringRef name, uint32_t characteristics, StringRef comdat = {},
                                int selection = 0);
  void addSection(uint32_t index);
  llvm::MCSymbolCOFF &comdatLeader(uint32_t group);
  llvm::MCSymbolCOFF &addSymbol(StringRef name);
  void define(llvm::MCSymbolCOFF &made, const Module::Symbol &symbol);
  void addSafeHandlers();
  void addFeatures();
  void relocate(const llvm::MCSection &made, Module::Section &section);

  Module &module;
  llvm::raw_ostream &out;
  CoffStrings strings;
  CoffHeaderFilter filter;
  NoTemporaries dialect;
  llvm::MCContext context;
  llvm::BumpPtrAllocator names;
  llvm::MCFragment nowhere;
  llvm::MCWinCOFFStreamer streamer;
  // Each starts with the module's own, by their indexes.
  std::vector<llvm::MCSection *> sections;
  std::vector<llvm::MCSymbolCOFF *> symbols;
  llvm::DenseMap<uint32_t, llvm::MCSymbolCOFF *> leaders; // by their groups
};

CoffWriter::CoffWriter(Module &module, llvm::raw_ostream &out)
    : module(module), out(out), filter(out, strings),
      context(anyCoffTarget(), &dialect, nullptr, nullptr),
      streamer(context, std::make_unique<FinishedBytes<LiteralRelocations>>(module.target.machine),
               nullptr,
               FinishedBytes<LiteralRelocations>(module.target.machine).createObjectWriter(filter)),
      symbols(module.symbols.size()) {}

llvm::MCSection &CoffWriter::startSection(StringRef name, uint32_t characteristics,
                                          StringRef comdat, int selection) {
  // A number of its own keeps a section apart from others of the same name.
  llvm::MCSection *section =
      context.getCOFFSection(name, characteristics, comdat, selection, sections.size());
  strings.leaveRoomFor(name);
  streamer.switchSection(section);
  sections.push_back(section);
  return *section;
}

/// MC finds a COMDAT's symbol in its table of names, which also holds those of sections. The
/// group's own symbol serves unless its name could be taken, and otherwise a static one does.
llvm::MCSymbolCOFF &CoffWriter::comdatLeader(uint32_t group) {
  llvm::MCSymbolCOFF *&leader = leaders[group];
  if (leader)
    return *leader;
  const Module::Symbol &symbol = module.symbols[group];
  const bool isFree = !symbol.name.starts_with(".") && !context.lookupSymbol(symbol.name);
  const std::string name = isFree ? symbol.name.str() : "$comdat " + llvm::utostr(group);
  leader = static_cast<llvm::MCSymbolCOFF *>(context.getOrCreateSymbol(name));
  strings.leaveRoomFor(name);
  if (isFree)
    symbols[group] = leader;
  return *leader;
}

/// A group is a COMDAT: the section of its symbol, and the others as associates of that.
void CoffWriter::addSection(uint32_t index) {
  Module::Section &section = module.sections[index];
  const std::string name = coffSectionName(section);
  const uint32_t characteristics = coffCharacteristics(section);
  if (!section.group) {
    startSection(name, characteristics);
  } else if (llvm::MCSymbolCOFF &leader = comdatLeader(*section.group);
             module.symbols[*section.group].index == index) {
    startSection(name, characteristics, leader.getName(), IMAGE_COMDAT_SELECT_NODUPLICATES);
    leader.setFragment(&*sections.back()->begin());
  } else {
    startSection(name, characteristics, leader.getName(), IMAGE_COMDAT_SELECT_ASSOCIATIVE);
  }
  for (const Module::Relocation &relocation : section.relocations)
    storeAddend(section, relocation, relocation.addend);
  moveContents(section, streamer);
}

llvm::MCSymbolCOFF &CoffWriter::addSymbol(StringRef name) {
  return UnlistedSymbol<llvm::MCSymbolCOFF>::add(strings.add(name), streamer.getAssembler(), names);
}

void CoffWriter::define(llvm::MCSymbolCOFF &made, const Module::Symbol &symbol) {
  using enum Module::Symbol::Kind;
  // The class decides what the linker sees. Without the flag, MC would make up a public name for
  // the static default of a weak symbol.
  made.setExternal(true);
  const bool isLocal = symbol.visibility == Module::Symbol::Visibility::Local;
  made.setClass(isLocal ? IMAGE_SYM_CLASS_STATIC : IMAGE_SYM_CLASS_EXTERNAL);
  if (symbol.type == Module::Symbol::Type::Function)
    made.setType(IMAGE_SYM_DTYPE_FUNCTION << SCT_COMPLEX_TYPE_SHIFT);
  switch (symbol.kind) {
  case Defined:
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
    made.setOffset(symbol.size);
    break;
  case Weak:
  case Alias:
    made.setIsWeakExternal(true);
    made.setWeakExternalCharacteristics(symbol.kind == Weak ? IMAGE_WEAK_EXTERN_SEARCH_LIBRARY
                                                            : IMAGE_WEAK_EXTERN_SEARCH_ALIAS);
    made.setVariableValue(llvm::MCSymbolRefExpr::create(symbols[symbol.index], context));
    break;
  case FarCommon:
  case Group:
    llvm_unreachable("only segmented formats have these");
  }
}

void CoffWriter::addSafeHandlers() {
  if (!module.safeHandlers || module.safeHandlers->empty())
    return;
  startSection(".sxdata", IMAGE_SCN_LNK_INFO);
  for (const uint32_t handler : *module.safeHandlers)
    streamer.emitCOFFSymbolIndex(symbols[handler]);
}

void CoffWriter::addFeatures() {
  llvm::MCSymbolCOFF &features = addSymbol("@feat.00");
  features.setClass(IMAGE_SYM_CLASS_STATIC);
  features.setVariableValue(llvm::MCConstantExpr::create(featuresOf(module), context));
}

void CoffWriter::relocate(const llvm::MCSection &made, Module::Section &section) {
  llvm::WinCOFFObjectWriter &writer = streamer.getWriter();
  for (const Module::Relocation &relocation : section.relocations) {
    const llvm::MCFixupKind kind =
        llvm::FirstLiteralRelocationKind + relocationType(relocation.kind, module.target.machine);
    uint64_t unusedAddend = 0;
    writer.recordRelocation(*made.begin(), llvm::MCFixup::create(relocation.offset, nullptr, kind),
                            llvm::MCValue::get(symbols[relocation.symbol]), unusedAddend);
  }
  section.relocations = std::vector<Module::Relocation>();
}

void CoffWriter::write() {
  const std::string directives = linkerDirectives(module);
  for (const uint32_t index : llvm::seq<uint32_t>(module.sections.size()))
    addSection(index);
  if (!directives.empty()) {
    startSection(".drectve", IMAGE_SCN_LNK_INFO | IMAGE_SCN_LNK_REMOVE);
    streamer.emitBytes(directives);
  }

  expectSymbols(symbols.size());
  for (auto [symbol, made] : llvm::zip_equal(module.symbols, symbols))
    if (!made)
      made = &addSymbol(symbol.name.empty() ? StringRef(nameAfterOffset(symbol)) : symbol.name);
  for (const auto &[symbol, made] : llvm::zip_equal(module.symbols, symbols))
    define(*made, symbol);
  addSafeHandlers();
  addFeatures();
  module.symbols = std::vector<Module::Symbol>(); // before MC makes its own records of them

  streamer.getAssembler().layout();
  for (const auto &[section, made] : llvm::zip_first(module.sections, sections))
    relocate(*made, section);
  filter.expectSections(sections.size());
  streamer.getWriter().writeObject();
  filter.flush();
  out << strings.finish();
}

} // namespace

void writeCoff(Module &module, llvm::raw_ostream &out) {
  addUnwindTables(module);
  addCodeView(module);
  CoffWriter(module, out).write();
}

} // namespace omasm
