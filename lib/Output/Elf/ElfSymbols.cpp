#include "Output/Elf/ElfSymbols.h"

#include "Output/TableSection.h"

#include "llvm/BinaryFormat/ELF.h"

namespace omasm {
namespace {

namespace ELF = llvm::ELF;
using Kind = Module::Symbol::Kind;
using Visibility = Module::Symbol::Visibility;

/// Makes each alias stand directly for the symbol at the end of its chain.
void shortenAliasChains(MutableArrayRef<Module::Symbol> symbols) {
  SmallVector<Module::Symbol *> chain;
  for (Module::Symbol &start : symbols) {
    chain.clear();
    for (Module::Symbol *link = &start; link->kind == Kind::Alias; link = &symbols[link->index])
      chain.push_back(link);
    for (Module::Symbol *link : chain)
      link->index = chain.back()->index;
  }
}

/// Gives the thunk's place.
Module::Symbol appendThunk(TableSection thunks, uint32_t target) {
  constexpr uint8_t jmpOpcode = 0xE9;
  const uint32_t start = thunks.size();
  thunks.appendInteger(jmpOpcode);
  thunks.appendAddress(RelocationKind::Branch32, target, 0);
  return {.kind = Kind::Defined,
          .type = Module::Symbol::Type::Function,
          .index = thunks.index(),
          .value = start,
          .size = thunks.size() - start};
}

} // namespace

void defineWeakNames(Module &module) {
  shortenAliasChains(module.symbols);
  std::optional<TableSection> thunks;
  for (Module::Symbol &symbol : module.symbols) {
    if (!symbol.standsForAnother())
      continue;
    Module::Symbol definition = module.symbols[symbol.index];
    const bool isHere = (definition.isDefined() || definition.kind == Kind::Absolute) &&
                        definition.visibility != Visibility::Weak;
    // Nothing can lead on to data. The module's own references name the target, so they still work.
    if (!isHere && !definition.isCode() && symbol.kind == Kind::Alias)
      continue;
    if (!isHere) {
      if (!thunks)
        thunks.emplace(module, ".text", SectionAttributes::Read | SectionAttributes::Execute, 1);
      definition = appendThunk(*thunks, symbol.index);
    }
    definition.name = symbol.name;
    definition.visibility = Visibility::Weak;
    symbol = definition;
  }
}

/// The C library calls `main`. If that is the name of something else, then the entry is code that
/// comes before it, which is `_start`.
void nameEntry(Module &module) {
  if (!module.entry || !module.symbols[*module.entry].isDefined())
    return;
  Module::Symbol &entry = module.symbols[*module.entry];
  if (entry.name == "main" || entry.name == "_start") {
    entry.visibility = Visibility::Global;
    return;
  }
  const auto isMain = [](const Module::Symbol &symbol) { return symbol.name == "main"; };
  Module::Symbol secondName = entry;
  secondName.name = llvm::any_of(module.symbols, isMain) ? "_start" : "main";
  secondName.visibility = Visibility::Global;
  module.add(secondName);
}

/// Relocations need no local symbol. Those of procedures and variables are for people, while that
/// of a label would cut its procedure in two for a profiler.
bool isListedInElf(const Module::Symbol &symbol) {
  using enum Module::Symbol::Type;
  if (symbol.visibility != Visibility::Local)
    return symbol.kind != Kind::Alias;
  return !symbol.name.empty() && (symbol.type == Function || symbol.type == Object);
}

unsigned elfBinding(const Module::Symbol &symbol) {
  if (symbol.visibility == Visibility::Local)
    return ELF::STB_LOCAL;
  return symbol.visibility == Visibility::Weak ? ELF::STB_WEAK : ELF::STB_GLOBAL;
}

unsigned elfType(const Module::Symbol &symbol) {
  if (symbol.isCode())
    return ELF::STT_FUNC;
  return symbol.type == Module::Symbol::Type::Object ? ELF::STT_OBJECT : ELF::STT_NOTYPE;
}

/// Instructions address a variable directly. So a shared library's variable must stay where it is,
/// and the linker must refuse a program that would work on a copy of its own.
unsigned elfVisibility(const Module::Symbol &symbol) {
  const bool isPublicData = symbol.visibility != Visibility::Local && !symbol.isCode();
  return isPublicData ? ELF::STV_PROTECTED : ELF::STV_DEFAULT;
}

/// The same as Windows' linkers choose.
llvm::Align commonAlignment(const Module::Symbol &symbol) {
  return llvm::Align(std::min<uint64_t>(llvm::PowerOf2Ceil(symbol.size), 32));
}

} // namespace omasm
