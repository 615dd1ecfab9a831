#include "Asm/ModuleBuilder.h"

#include "Asm/DebugBuilder.h"
#include "Asm/Messages.h"
#include "Asm/ModuleFrames.h"
#include "Code/Messages.h"
#include "Code/SectionWriter.h"
#include "Expr/Messages.h"
#include "Model/CallingConvention.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"

namespace omasm {
namespace {

using Kind = Module::Symbol::Kind;
using Visibility = Module::Symbol::Visibility;
using Mention = LinkRequests::Mention;

constexpr size_t mostPlainLabels = 10'000;

/// Marks the weak names and aliases that stand for themselves, at once or through others.
llvm::BitVector findCircles(ArrayRef<Module::Symbol> symbols) {
  llvm::BitVector isSeen(symbols.size());
  llvm::BitVector isCircular(symbols.size());
  SmallVector<uint32_t> path;
  for (uint32_t start = 0; start != symbols.size(); ++start) {
    path.clear();
    uint32_t at = start;
    for (; symbols[at].standsForAnother() && !isSeen[at]; at = symbols[at].index) {
      isSeen.set(at);
      path.push_back(at);
    }
    for (uint32_t member : llvm::make_range(llvm::find(path, at), path.end()))
      isCircular.set(member);
  }
  return isCircular;
}

Module::Symbol::Type symbolTypeOf(const Label &label, const Labels &labels) {
  using enum Module::Symbol::Type;
  if (label.isDefined() ? labels.isFunction(label) : label.signature() != nullptr)
    return Function;
  if (label.isCode())
    return CodeLabel;
  return label.type ? Object : None;
}

Visibility visibilityOf(const Label &label) {
  if (label.linkage == Linkage::Export)
    return Visibility::Exported;
  return label.isDefined() && label.isPrivate() ? Visibility::Local : Visibility::Global;
}

/// A procedure in an executable section, or code in another module.
bool canHandleExceptions(const Label &label) {
  if (!label.isDefined())
    return label.isCode();
  return label.isProcedure && any(label.place.segment->attributes() & SectionAttributes::Execute);
}

class ModuleBuilder final : public SymbolResolver {
public:
  ModuleBuilder(Context &context, const Labels &labels) : context(context), labels(labels) {}

  Module build(Emitter &emitter, const Unwind &unwind, const LinkRequests &requests) {
    module.target = context.options.target;
    module.guardsContinuations = context.options.guardEhCont;
    module.libraries = requests.libraries;
    if (module.target.isSegmented())
      frames.emplace(context, emitter, *this, module);
    module.entryAddend = requests.entryAddend;
    addDeclaredSymbols(requests);
    measureProcedures();
    addWeakNames(requests);
    if (context.options.safeSeh)
      addSafeHandlers(requests.safeHandlers);
    if (requests.entry)
      setEntry(*requests.entry);
    module.unwindFrames = unwind.finish(*this);
    addSections(emitter);
    module.debug = buildDebugData(context, module.sections);
    return std::move(module);
  }

  /// A defined label that no directive has named gets a local symbol, under its plain name.
  uint32_t symbolOf(const Label &label) override {
    if (label.moduleIndex)
      return *label.moduleIndex;
    if (label.isGroup) {
      label.moduleIndex = module.add(
          {.kind = Kind::Group, .visibility = Visibility::Local, .index = frames->indexOf(label)});
      return *label.moduleIndex;
    }
    if (!label.isDefined() || label.isProcedure || !label.isPrivate())
      return add(label, label.spelling());
    ++plainLabels;
    return addNamed(label, label.spelling());
  }

  SymbolReference referenceTo(const Label &label) override {
    const Label &named = labels.originOf(label);
    const Label &origin = countsFromSection(named) ? *named.place.segment->start : named;
    const int64_t offset = &origin == &label ? 0 : label.place.offset() - origin.place.offset();
    return {symbolOf(origin), static_cast<int32_t>(offset)};
  }

  bool isFunction(const Label &label) const override {
    return labels.isFunction(labels.originOf(label));
  }

  AddressFrame frameOf(const Fixup &fixup) override { return frames->frameOf(fixup); }

private:
  /// As in ml a relocation names its label, which helps the reader of a disassembly. But a symbol
  /// costs MC some 400 bytes, and a linker needs none for a private label, so there is a limit.
  bool countsFromSection(const Label &label) const {
    return plainLabels >= mostPlainLabels && label.isDefined() && label.isPrivate() &&
           !labels.isFunction(label) && !label.moduleIndex;
  }

  StringRef mangle(StringRef spelling, Language language, const Type *type) {
    SmallString<64> name(spelling);
    const bool is16Bit = type && type->isCode() && type->size == (type->isFar ? 4 : 2);
    const Abi &abi = is16Bit ? abi16() : abiOf(module.target);
    const auto [prefix, isUpperCase, suffix] =
        module.target.isElf()
            ? Mangling()
            : abi.conventionOf(language).mangling(type ? type->signature : nullptr);
    if (isUpperCase || context.settings.caseMap == CaseMap::All)
      llvm::transform(name, name.begin(), llvm::toUpper);
    name.insert(name.begin(), prefix.begin(), prefix.end());
    name += suffix;
    return name == spelling ? spelling : context.arena.copy(name.str());
  }

  void report(const Mention &name, const Message &message, StringRef note = {}) {
    context.origin = {name.location, {}};
    context.report({message, name.spelling.str(), {}, note.str()});
  }

  /// Reports a name that is no label.
  Label *findLabel(const Mention &name, const Message &notLabel) {
    auto *label = dyn_cast_or_null<Label>(name.name->symbol);
    if (!label)
      report(name, name.name->symbol ? notLabel : msg::undefinedSymbol);
    return label;
  }

  /// The first mention of a name gives its spelling, so PUBLIC comes before all others.
  void addDeclaredSymbols(const LinkRequests &requests) {
    for (const Mention &name : requests.publics)
      makePublic(name);
    // A procedure keeps its own visibility, and a segmented format needs no name for the entry.
    if (requests.entry && !requests.entry->isProcedure && !frames)
      makePublic(*requests.entry, requests.entry->spelling());
    for (const Label *label : labels.linked())
      addIfListed(*label);
  }

  void makePublic(const Mention &name) {
    if (const auto *constant = dyn_cast_or_null<Constant>(name.name->symbol)) {
      addAbsolute(*constant, name.spelling, name.language);
      return;
    }
    Label *label = findLabel(name, msg::cannotBePublic);
    if (!label)
      return;
    if (label->isSegment || label->isGroup || label->linkage == Linkage::External ||
        label->linkage == Linkage::Common)
      return report(name, msg::cannotBePublic);
    if (!label->isDefined()) // it is only declared, and so is listed if something uses it
      return;
    if (label->linkage == Linkage::Private && !label->isProcedure)
      label->language = name.language;
    makePublic(*label, name.spelling);
  }

  void makePublic(Label &label, StringRef spelling) {
    if (label.isDefined() && label.linkage != Linkage::Export)
      label.linkage = Linkage::Public;
    add(label, spelling);
  }

  /// A name that is only declared, by EXTERNDEF or PROTO, is left out unless something uses it.
  void addIfListed(const Label &label) {
    const auto *constant = dyn_cast_or_null<Constant>(label.name->symbol);
    if (constant && !label.isDefined()) { // EXTERNDEF makes a constant public too
      label.moduleIndex = addAbsolute(*constant, label.spelling(), label.language);
    } else if (label.isDefined() || label.isReferenced || label.linkage == Linkage::External ||
               label.linkage == Linkage::Common) {
      add(label, label.spelling());
    }
  }

  uint32_t addAbsolute(const Constant &constant, StringRef spelling, Language language) {
    if (!isNarrow(constant.value))
      context.report(msg::constantTooLarge, spelling);
    const auto [entry, isNew] = constants.try_emplace(&constant);
    if (isNew)
      entry->second = module.add({.name = mangle(spelling, language, nullptr),
                                  .kind = Kind::Absolute,
                                  .value = static_cast<uint32_t>(constant.value)});
    return entry->second;
  }

  uint32_t add(const Label &label, StringRef spelling) {
    if (label.moduleIndex)
      return *label.moduleIndex;
    return addNamed(label, mangle(spelling, label.language, label.type));
  }

  uint32_t addNamed(const Label &label, StringRef name) {
    Module::Symbol symbol{
        .name = name, .type = symbolTypeOf(label, labels), .visibility = visibilityOf(label)};
    symbol.isOnlyDeclared = !label.isDefined() && label.linkage != Linkage::External;
    if (symbol.type == Module::Symbol::Type::Object)
      symbol.size = label.type->size * label.extent.count;
    if (label.linkage == Linkage::Export && label.signature() && frames)
      symbol.parameterSize = label.signature()->stackSize(context.offsetSizeOf(label));
    if (label.isDefined()) {
      symbol.kind = Kind::Defined;
      symbol.index = label.place.segment->index;
      symbol.value = label.place.offset();
    } else if (label.isFarCommon) {
      symbol.kind = Kind::FarCommon;
      symbol.value = label.type->size;
    } else if (label.linkage == Linkage::Common) {
      symbol.kind = Kind::Common;
    }
    label.moduleIndex = module.add(symbol);
    return *label.moduleIndex;
  }

  void measureProcedures() {
    for (const auto &[procedure, end] : labels.procedureEnds())
      if (procedure->moduleIndex)
        module.symbols[*procedure->moduleIndex].size = bytesBetween(procedure->place, end);
  }

  void addWeakNames(const LinkRequests &requests) {
    for (const auto &[weak, name] : requests.fallbacks) {
      if (const Label *fallback = findLabel(name, msg::notPublicOrExternal)) {
        const uint32_t target = symbolOf(*fallback);
        if (module.target.isElf() && !fallback->isDefined() && !fallback->isCode())
          report(name, msg::notInElf, "a fallback must be code, or be defined in this module");
        Module::Symbol &symbol = module.symbols[symbolOf(*weak)];
        symbol.kind = Kind::Weak;
        symbol.index = target;
      }
    }
    addAliases(requests.aliases);
    if (requests.fallbacks.empty())
      return;
    const llvm::BitVector isCircular = findCircles(module.symbols);
    for (const auto &[weak, name] : requests.fallbacks)
      if (isCircular[symbolOf(*weak)])
        report(name, msg::undefinedSymbol, "it only stands for names that lead back to it");
  }

  /// An alias takes the prefix of its target's language, but never the size of its arguments.
  void addAliases(const LinkRequests::Aliases &aliases) {
    const uint32_t first = module.symbols.size();
    module.symbols.resize(first + aliases.size());
    for (const auto &[number, entry] : llvm::enumerate(aliases)) {
      const LinkRequests::Alias &alias = entry.second;
      const Label *target = findLabel(alias.target, msg::notPublicOrExternal);
      if (!target)
        continue;
      const bool isOwnName = target->name == alias.target.name;
      const auto *next = isOwnName ? aliases.end() : aliases.find(alias.target.name);
      const uint32_t index =
          next == aliases.end() ? symbolOf(*target) : first + (next - aliases.begin());
      module.symbols[first + number] = {.name = mangle(alias.spelling, target->language, nullptr),
                                        .kind = Kind::Alias,
                                        .index = index};
    }
  }

  void addSafeHandlers(ArrayRef<Mention> names) {
    std::vector<uint32_t> &handlers = module.safeHandlers.emplace();
    for (const Mention &name : names) {
      const auto *label = dyn_cast_or_null<Label>(name.name->symbol);
      if (!label || !canHandleExceptions(*label)) {
        report(name, msg::unfitForHandler);
        continue;
      }
      const uint32_t index = symbolOf(*label);
      module.symbols[index].type = Module::Symbol::Type::Function;
      handlers.push_back(index);
    }
  }

  void setEntry(const Label &label) {
    const uint32_t index = symbolOf(label);
    module.entry = index;
    if (frames)
      module.entryFrame = frames->entryFrame(label);
    else if (!module.symbols[index].name.starts_with(module.target.symbolPrefix()))
      context.report(msg::entryNeedsUnderscore, module.symbols[index].name);
  }

  void addSections(Emitter &emitter) {
    size_t stored = 0;
    module.sections.resize(emitter.sections.size());
    for (Section &section : emitter.sections) {
      module.sections[section.index] = writeSection(context, section, *this);
      stored += module.sections[section.index].bytes.size();
      if (stored > limits::initializedSize)
        fail(msg::sectionTooLarge, "the sections together");
    }
  }

  Context &context;
  const Labels &labels;
  Module module;
  std::optional<ModuleFrames> frames;                   // in a segmented format
  llvm::DenseMap<const Constant *, uint32_t> constants; // indexes in module.symbols
  size_t plainLabels = 0; // those that have a symbol only because something refers to them
};

} // namespace

Module buildModule(Context &context, Emitter &emitter, const Labels &labels, const Unwind &unwind,
                   LinkRequests requests) { // NOLINT(performance-unnecessary-value-param)
  return ModuleBuilder(context, labels).build(emitter, unwind, requests);
}

} // namespace omasm
