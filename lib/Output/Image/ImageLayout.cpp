#include "Output/Image/ImageLayout.h"

#include "Output/Messages.h"

#include "llvm/ADT/StringMap.h"

#include <map>

namespace omasm {
namespace {

constexpr uint32_t largestSegment = 0x10000;

Module::Group &dataGroupOf(Module &module) {
  for (Module::Group &group : module.groups)
    if (StringRef(group.name).equals_insensitive("DGROUP"))
      return group;
  return module.groups.emplace_back("DGROUP");
}

uint32_t addEmptySection(Module &module, StringRef name, StringRef className, uint32_t alignment) {
  module.sections.push_back({.name = name.str(),
                             .contents = Segment::Contents::Uninitialized,
                             .alignment = alignment,
                             .className = className.str()});
  return module.sections.size() - 1;
}

void appendVariable(Module &module, Module::Symbol &symbol, uint32_t index) {
  uint32_t &size = module.sections[index].size;
  const uint64_t offset = symbol.size % 2 ? size : llvm::alignTo(size, 2);
  if (!llvm::isUInt<32>(offset + symbol.size))
    fail(msg::imageTooLarge, symbol.name);
  symbol.kind = Module::Symbol::Kind::Defined;
  symbol.index = index;
  symbol.value = offset;
  size = offset + symbol.size;
}

/// Near variables share a segment in DGROUP. Far ones fill as many segments as they need.
void allocateCommunals(Module &module) {
  std::optional<uint32_t> near;
  std::optional<uint32_t> far;
  for (Module::Symbol &symbol : module.symbols) {
    if (symbol.kind == Module::Symbol::Kind::Common) {
      if (!near) {
        near = addEmptySection(module, "c_common", "BSS", paragraphSize);
        dataGroupOf(module).sections.push_back(*near);
      }
      appendVariable(module, symbol, *near);
    } else if (symbol.kind == Module::Symbol::Kind::FarCommon) {
      if (!far || uint64_t{module.sections[*far].size} + symbol.size >= largestSegment)
        far = addEmptySection(module, "FAR_BSS", "FAR_BSS", paragraphSize);
      appendVariable(module, symbol, *far);
    }
  }
}

/// The parts of a program under .DOSSEG. The last four are DGROUP.
enum class DosRank : uint8_t { Code, FarData, FirstData, Data, Bss, Stack };

DosRank dosRankOf(const Module::Section &section, bool isInDataGroup) {
  const StringRef name = section.className;
  if (name.ends_with_insensitive("CODE"))
    return DosRank::Code;
  if (!isInDataGroup)
    return DosRank::FarData;
  if (name.equals_insensitive("BEGDATA"))
    return DosRank::FirstData;
  if (name.equals_insensitive("BSS"))
    return DosRank::Bss;
  return name.equals_insensitive("STACK") ? DosRank::Stack : DosRank::Data;
}

/// Gives an external called `name` an empty section at the start of a class in DGROUP.
void defineBoundary(Module &module, StringRef name, StringRef className,
                    std::vector<uint32_t> &order, std::vector<DosRank> &ranks) {
  for (Module::Symbol &symbol : module.symbols) {
    if (symbol.kind != Module::Symbol::Kind::External || !symbol.name.equals_insensitive(name))
      continue;
    symbol.kind = Module::Symbol::Kind::Defined;
    symbol.index = addEmptySection(module, name, className, 2);
    dataGroupOf(module).sections.push_back(symbol.index);
    ranks.push_back(dosRankOf(module.sections.back(), /*isInDataGroup=*/true));
    order.insert(order.begin(), symbol.index);
  }
}

void applyDosOrder(Module &module, std::vector<uint32_t> &order) {
  std::vector<DosRank> ranks;
  ranks.reserve(module.sections.size());
  for (const Module::Section &section : module.sections)
    ranks.push_back(dosRankOf(section, /*isInDataGroup=*/false));
  for (const uint32_t index : dataGroupOf(module).sections)
    ranks[index] = dosRankOf(module.sections[index], /*isInDataGroup=*/true);
  defineBoundary(module, "_edata", "BSS", order, ranks);
  defineBoundary(module, "_end", "STACK", order, ranks);
  std::multimap<DosRank, uint32_t> byRank;
  for (const uint32_t index : order)
    byRank.emplace(ranks[index], index);
  llvm::copy(llvm::make_second_range(byRank), order.begin());
}

/// The sections of a class go together, and the classes in the order in which they first appear.
std::vector<uint32_t> orderByClass(ArrayRef<Module::Section> sections) {
  llvm::StringMap<size_t> firstOfClass;
  std::vector<std::vector<uint32_t>> classes(sections.size());
  for (const auto &[index, section] : llvm::enumerate(sections)) {
    const size_t first =
        firstOfClass.try_emplace(StringRef(section.className).upper(), index).first->second;
    if (!section.paragraph)
      classes[first].push_back(index);
  }
  std::vector<uint32_t> order;
  for (const std::vector<uint32_t> &members : classes)
    llvm::append_range(order, members);
  return order;
}

/// No function of a C program may be at offset 0, where a null pointer leads.
bool opensWithZeros(const Module &module, const Module::Section &section) {
  return module.hasDosOrder && module.target.format == ObjectFormat::Mz &&
         section.name == "_TEXT" && section.combine != CombineType::Private;
}

} // namespace

ImageLayout layOutImage(Module &module) {
  ImageLayout layout;
  allocateCommunals(module);
  layout.order = orderByClass(module.sections);
  if (module.hasDosOrder)
    applyDosOrder(module, layout.order);

  for (const Module::Section &section : module.sections) {
    const uint64_t address = uint64_t{section.paragraph.value_or(0)} * paragraphSize;
    layout.sections.push_back({address, address});
  }
  for (const uint32_t index : layout.order) {
    const Module::Section &section = module.sections[index];
    const bool isStack = section.combine == CombineType::Stack;
    layout.size = llvm::alignTo(layout.size, isStack ? paragraphSize : section.alignment);
    layout.sections[index].frame = llvm::alignDown(layout.size, paragraphSize);
    if (opensWithZeros(module, section))
      layout.size = llvm::alignTo(layout.size + paragraphSize, section.alignment);
    if (isStack) // its top is even
      layout.size += section.size % 2;
    layout.sections[index].address = layout.size;
    layout.size += section.size;
  }
  return layout;
}

} // namespace omasm
