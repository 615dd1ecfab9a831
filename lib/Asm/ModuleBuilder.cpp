#include "Asm/ModuleBuilder.h"

#include "Asm/Messages.h"
#include "Code/Messages.h"
#include "Code/SectionWriter.h"
#include "Expr/Messages.h"
#include "Lower/Invoke.h"

#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

namespace omasm {
namespace {

using Kind = Module::Symbol::Kind;
using Mention = LinkRequests::Mention;

/// Marks the weak names and aliases that stand for themselves, at once or through others.
llvm::BitVector findCircles(ArrayRef<Module::Symbol> symbols) {
  llvm::BitVector isSeen(symbols.size());
  llvm::BitVector isCircular(symbols.size());
  SmallVector<uint32_t> path;
  for (uint32_t start = 0; start != symbols.size(); ++start) {
    path.clear();
    uint32_t at = start;
    for (; symbols[at].kind >= Kind::Weak && !isSeen[at]; at = symbols[at].index)
      isSeen.set(path.emplace_back(at));
    for (uint32_t member : llvm::make_range(llvm::find(path, at), path.end()))
      isCircular.set(member);
  }
  return isCircular;
}

class ModuleBuilder {
public:
  explicit ModuleBuilder(Core &core) : core(core), context(core.context) {}

  Module build(const LinkRequests &requests) {
    module.machine = context.options.target.machine;
    module.safeSeh = context.options.safeSeh;
    module.libraries = requests.libraries;
    for (const Mention &name : requests.publics)
      makePublic(name);
    if (requests.entry && !requests.entry->isProcedure) // a procedure keeps its own visibility
      makePublic(*requests.entry, requests.entry->spelling());
    for (const Label *label : core.labels.linked())
      if (isListed(*label))
        indexOf(*label);
    for (const Mention &name : requests.lateConstants)
      makePublic(name);
    addWeakNames(requests);
    for (const Mention &name : requests.safeHandlers)
      if (const Label *handler = findLabel(name))
        module.symbols[indexOf(*handler)].isSafeHandler = true;
    if (requests.entry)
      setEntry(module.symbols[indexOf(*requests.entry)].name);
    size_t stored = 0;
    for (Section &section : core.emitter.sections) {
      module.sections.push_back(writeSection(
          context, section, [&](const Label &label) { return relocationTarget(label); }));
      if ((stored += module.sections.back().bytes.size()) > limits::initializedSize)
        fail(msg::sectionTooLarge, "the sections together");
    }
    return std::move(module);
  }

private:
  StringRef mangle(StringRef spelling, Language language, const Type *type) {
    unsigned limit = context.options.maxNameLength;
    SmallString<64> name(spelling);
    if (context.isX64())
      language = Language::None;
    if (language >= Language::Pascal || context.settings.caseMap == CaseMap::All)
      llvm::transform(name, name.begin(), llvm::toUpper);
    if (language == Language::C || language == Language::Stdcall)
      name.insert(name.begin(), '_');
    std::string suffix;
    if (language == Language::Stdcall && type && type->signature)
      suffix = "@" + llvm::utostr(type->signature->stackSize(context.wordSize()));
    if (limit > suffix.size() && name.size() + suffix.size() > limit)
      name.truncate(limit - suffix.size());
    return context.arena.copy((name += suffix).str());
  }

  void report(const Mention &name, const Message &message, StringRef note = {}) {
    context.origin = {name.location, {}};
    context.report({message, name.spelling, {}, note.str()});
  }

  Label *findLabel(const Mention &name) {
    auto *label = dyn_cast_or_null<Label>(name.name->symbol);
    if (!label)
      report(name, name.name->symbol ? msg::cannotBePublic : msg::undefinedSymbol);
    return label;
  }

  void addAbsolute(const Constant &constant, StringRef spelling, Language language) {
    if (!isNarrow(constant.value))
      context.report(msg::constantTooLarge, spelling);
    if (indexes.try_emplace(&constant, module.symbols.size()).second)
      module.symbols.push_back({.name = mangle(spelling, language, nullptr),
                                .kind = Kind::Absolute,
                                .value = static_cast<uint32_t>(constant.value)});
  }

  void makePublic(const Mention &name) {
    if (const auto *constant = dyn_cast_or_null<Constant>(name.name->symbol))
      return addAbsolute(*constant, name.spelling, name.language);
    Label *label = findLabel(name);
    if (!label)
      return;
    if (label->isSegment || label->linkage == Linkage::External ||
        label->linkage == Linkage::Common)
      return report(name, msg::cannotBePublic);
    if (label->linkage == Linkage::Private && !label->isProcedure)
      label->language = name.language;
    makePublic(*label, name.spelling);
  }

  void makePublic(Label &label, StringRef spelling) {
    if (label.isDefined() && label.linkage != Linkage::Export)
      label.linkage = Linkage::Public;
    add(label, spelling);
  }

  bool isListed(const Label &label) {
    // EXTERNDEF makes a constant public too.
    if (const auto *constant = dyn_cast_or_null<Constant>(label.name->symbol);
        constant && !label.isDefined()) {
      addAbsolute(*constant, label.spelling(), label.language);
      indexes[&label] = indexes.lookup(constant);
    }
    return label.isDefined() || label.isReferenced || label.linkage == Linkage::External ||
           label.linkage == Linkage::Common;
  }

  uint32_t add(const Label &label, StringRef spelling) {
    auto [entry, isNew] = indexes.try_emplace(&label, module.symbols.size());
    if (!isNew)
      return entry->second;
    Module::Symbol &symbol = module.symbols.emplace_back();
    symbol.name = mangle(spelling, label.language, label.type);
    symbol.isFunction = label.signature();
    if (label.isDefined()) {
      symbol.kind = label.isPrivate() && !context.options.allPublic ? Kind::Private : Kind::Public;
      symbol.index = label.place.segment->index;
      symbol.value = label.place.offset();
    } else if (label.linkage == Linkage::Common) {
      symbol.kind = Kind::Common;
      symbol.value = label.type->size * label.extent.count;
    }
    if (label.linkage == Linkage::Export)
      module.exports.emplace_back(symbol.name);
    return entry->second;
  }

  uint32_t indexOf(const Label &label) { return add(label, label.spelling()); }

  /// A label that the linker does not know yet gets a static symbol.
  uint32_t relocationTarget(const Label &label) {
    if (!label.isDefined())
      return indexOf(label);
    auto [entry, isNew] = indexes.try_emplace(&label, module.symbols.size());
    if (isNew)
      module.symbols.push_back({.name = label.name ? label.spelling() : "$$",
                                .kind = Kind::Private,
                                .isFunction = label.signature() != nullptr,
                                .index = label.place.segment->index,
                                .value = static_cast<uint32_t>(label.place.offset())});
    return entry->second;
  }

  void addWeakNames(const LinkRequests &requests) {
    for (const auto &[weak, name] : requests.fallbacks) {
      if (const Label *fallback = findLabel(name)) {
        uint32_t target = indexOf(*fallback);
        Module::Symbol &symbol = module.symbols[indexOf(*weak)];
        symbol.kind = Kind::Weak;
        symbol.index = target;
      }
    }
    for (const auto &[alias, name] : requests.aliases)
      addAlias(*alias, name);
    const llvm::BitVector isCircular = findCircles(module.symbols);
    for (const auto *weakNames : {&requests.fallbacks, &requests.aliases})
      for (const auto &[weak, name] : *weakNames)
        if (isCircular[indexOf(*weak)])
          report(name, msg::undefinedSymbol, "it only stands for names that lead back to it");
  }

  /// An alias of one of the program's names is mangled as that is. Any other is left as it is.
  void addAlias(Label &alias, const Mention &name) {
    const auto *target = dyn_cast_or_null<Label>(name.name->symbol);
    alias.language = target ? target->language : Language::None;
    uint32_t index = target ? indexOf(*target) : indexOfMangled(name.name->spelling());
    if (target && module.symbols[index].kind == Kind::Public) { // ml refers to it by name
      module.symbols.push_back({.name = module.symbols[index].name});
      index = module.symbols.size() - 1;
    }
    Module::Symbol &symbol = module.symbols[indexOf(alias)];
    symbol.kind = alias.isReferenced ? Kind::Weak : Kind::Alias;
    symbol.index = index;
  }

  uint32_t indexOfMangled(StringRef name) {
    while (mangled.size() < module.symbols.size())
      mangled.emplace(module.symbols[mangled.size()].name, mangled.size());
    if (auto found = mangled.find(name); found != mangled.end())
      return found->second;
    module.symbols.push_back({.name = name});
    return module.symbols.size() - 1;
  }

  /// The linker puts the underscore back.
  void setEntry(StringRef name) {
    if (!context.isX64() && !name.consume_front("_"))
      context.report(msg::entryNeedsUnderscore, name);
    module.entry = name;
  }

  Core &core;
  Context &context;
  Module module;
  llvm::DenseMap<const Symbol *, uint32_t> indexes;
  std::multimap<StringRef, uint32_t> mangled; // filled only on demand
};

} // namespace

Module buildModule(Core &core, const LinkRequests &requests) {
  return ModuleBuilder(core).build(requests);
}

} // namespace omasm
