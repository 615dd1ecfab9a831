// A name that is public or external may come from another shared object, at any distance. So:
//
//   call f          goes through the PLT
//   lea rax, x      becomes a load from the GOT, which the linker turns back if x is near
//   mov eax, x      has no such form, and needs x in the same program or library
//
// As on Windows, a module's code reaches the module's own definitions directly. Only the address of
// a public function goes by name, so that every part of a program gets the same pointer to it.
#include "Output/Elf/ElfRelocations.h"

#include "llvm/BinaryFormat/ELF.h"

namespace omasm {
namespace {

namespace ELF = llvm::ELF;

unsigned i386Type(RelocationKind kind) {
  if (kind == RelocationKind::Branch16)
    return ELF::R_386_PC16;
  if (isRelative(kind)) // a call through the PLT would need the GOT's address in EBX
    return ELF::R_386_PC32;
  return kind == RelocationKind::Address16 ? ELF::R_386_16 : ELF::R_386_32;
}

/// The processor extends the sign of a displacement, so the linker must check that an address in
/// code fits that way. A constant may use all 32 bits.
unsigned narrowAddressType(const Module::Section &section, const Module::Symbol &symbol) {
  const bool isConstant = !symbol.isDefined() && symbol.type == Module::Symbol::Type::None;
  const bool isInCode = any(section.attributes & SectionAttributes::Execute);
  return isInCode && !isConstant ? ELF::R_X86_64_32S : ELF::R_X86_64_32;
}

/// Whether the symbol's value may turn out to be an address outside this module.
bool isPreemptible(const Module::Symbol &symbol) {
  using enum Module::Symbol::Visibility;
  return !symbol.isDefined() || symbol.visibility == Weak ||
         (symbol.visibility != Local && symbol.isCode());
}

bool goesThroughGot(const Module::Relocation &relocation, const Module::Symbol &symbol) {
  return relocation.kind == RelocationKind::LoadAddress32 && relocation.addend == 0 &&
         isPreemptible(symbol);
}

void turnLeaIntoMov(Module::Section &section, uint32_t displacement) {
  constexpr uint8_t movOpcode = 0x8B;
  section.bytes[displacement - 2] = movOpcode; // ModRM lies between them
}

unsigned x64Type(const Module::Section &section, RelocationKind kind, const Module::Symbol &symbol,
                 bool namesSection) {
  if (kind == RelocationKind::Branch32 && !namesSection)
    return ELF::R_X86_64_PLT32;
  if (isRelative(kind))
    return ELF::R_X86_64_PC32;
  if (kind == RelocationKind::Address64)
    return ELF::R_X86_64_64;
  return narrowAddressType(section, symbol);
}

} // namespace

ElfRelocation lowerRelocation(const Module &module, Module::Section &section,
                              const Module::Relocation &relocation) {
  using enum Module::Symbol::Visibility;
  const RelocationKind kind = relocation.kind;
  assert(kind < RelocationKind::ImageRelative && "the assembler has refused what ELF lacks");
  const Module::Symbol &symbol = module.symbols[relocation.symbol];
  // ELF counts a distance from the start of the field.
  uint64_t addend = relocation.addend - (isRelative(kind) ? fieldSize(kind) : 0);
  if (goesThroughGot(relocation, symbol)) {
    turnLeaIntoMov(section, relocation.offset);
    return {ELF::R_X86_64_REX_GOTPCRELX, static_cast<int64_t>(addend), /*namesSection=*/false};
  }

  const bool namesSection = symbol.isDefined() && symbol.visibility != Weak &&
                            (symbol.visibility == Local || isRelative(kind));
  if (namesSection)
    addend += symbol.value;
  const unsigned type = module.target.machine == Machine::X64
                            ? x64Type(section, kind, symbol, namesSection)
                            : i386Type(kind);
  return {type, static_cast<int64_t>(addend), namesSection};
}

} // namespace omasm
