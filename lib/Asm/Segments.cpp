#include "Asm/Segments.h"

#include "Asm/Messages.h"
#include "Asm/Predefined.h"
#include "Asm/SegmentAttributes.h"
#include "X86/Messages.h"

#include "llvm/ADT/ScopeExit.h"

namespace omasm {
namespace {

constexpr unsigned first32BitProcessor = 3;
constexpr unsigned noProcessorChosen = Processor().level;

} // namespace

void Segments::chooseModel(Cursor tokens) {
  static constexpr std::array names{"tiny", "small", "compact", "medium", "large", "huge", "flat"};
  if (context.settings.model != MemoryModel::None)
    return context.report(msg::secondModel);
  MemoryModel model = MemoryModel::None;
  for (bool more = !tokens.atEnd(); more; more = tokens.accept(',')) {
    const auto *found = llvm::find_if(names, [&](StringRef name) { return tokens->spells(name); });
    if (found != names.end()) {
      model = static_cast<MemoryModel>(found - names.begin() + 1);
      tokens.take();
    } else if (isLanguage(tokens->keyword)) {
      context.settings.language = core.typeParser.parseLanguage(tokens);
      context.settings.scopedLabels |= context.settings.masm51;
    } else if (llvm::none_of(std::array{"nearstack", "farstack", "os_dos", "os_os2"},
                             [&](StringRef word) { return tokens.acceptWord(word); })) {
      tokens.reject();
    }
  }
  tokens.expectEnd();
  if (model == MemoryModel::None)
    fail(msg::expected, "memory model");

  unsigned level = context.environment().processor.level;
  setModel(model);
  if (model == MemoryModel::Flat && context.options.language == Language::Pascal)
    context.report(msg::pascalSwitchInFlat);
  if (model == MemoryModel::Flat && level < first32BitProcessor)
    fail(msg::notOnProcessor);
  if (model != MemoryModel::Flat && (level < first32BitProcessor || level == noProcessorChosen))
    refuseSixteenBits();
}

void Segments::setModel(MemoryModel model) {
  using Assumed = SegmentAssumption::Kind;
  context.settings.model = model;
  predefineModel(core);
  simplifiedAlignment = context.environment().processor.level > first32BitProcessor ? 16 : 4;
  simplified("_TEXT", "CODE");
  simplified("_DATA", "DATA");
  Assumed extra = context.isX64() || model != MemoryModel::Flat ? Assumed::Nothing : Assumed::Error;
  context.changeEnvironment().assumptions.segments = {
      {{Assumed::Flat}, {Assumed::Flat}, {Assumed::Flat}, {Assumed::Flat}, {extra}, {extra}}};
}

Section *Segments::find(const Identifier &name) const {
  const auto *label = dyn_cast_or_null<Label>(name.symbol);
  if (name.symbol && !(label && label->isSegment))
    fail(msg::redefinition, name.spelling());
  return label ? static_cast<Section *>(label->place.segment) : nullptr;
}

Section &Segments::create(Identifier &name, StringRef spelling) {
  Section &segment = core.emitter.addSection();
  segment.name = spelling;
  auto &label = context.redefine<Label>(&name);
  label.isSegment = true;
  label.place = segment.start->place;
  return segment;
}

Segment &Segments::simplified(StringRef name, StringRef className) {
  Identifier &identifier = *context.identifiers.intern(name);
  if (Segment *existing = find(identifier))
    return *existing;
  Section &segment = create(identifier, name);
  segment.className = className;
  segment.alignment = simplifiedAlignment;
  classifySegment(segment);
  return segment;
}

/// CS follows the current segment, except that simplified data segments forbid it.
void Segments::assumeCode(bool isAllowed) {
  using enum SegmentAssumption::Kind;
  auto kind = !isAllowed ? Error : context.settings.model == MemoryModel::None ? Nothing : Flat;
  if (!context.isX64() && kind != context.environment().assumptions.segments[reg::cs.number].kind)
    context.changeEnvironment().assumptions.segments[reg::cs.number] = {kind};
}

void Segments::openSimplified(Keyword directive, Cursor tokens) {
  struct Standard {
    StringRef name, className;
    bool takesName;
  };
  static constexpr Standard standards[] = {
      {"_TEXT", "CODE", true},   {"_DATA", "DATA", false}, {"_BSS", "BSS", false},
      {"CONST", "CONST", false}, {"_DATA", "DATA", true},  {"_BSS", "BSS", true},
  };
  if (context.settings.model == MemoryModel::None) {
    context.report(msg::needsModel);
    setModel(MemoryModel::Flat);
  }
  if (directive == Keyword::Stack) { // the linker makes the stack
    if (!tokens.atEnd())
      core.evaluator.parseNumber(tokens);
    return tokens.expectEnd();
  }
  const Standard &standard = standards[directive - Keyword::Code];
  StringRef name = standard.takesName && !tokens.atEnd() ? tokens.takeName().text() : standard.name;
  tokens.expectEnd();
  context.segment = &simplified(name, standard.className);
  context.segment->warnsOfStores |= standard.className == "CONST";
  context.protectCode();
  if (!stack.empty())
    stack.pop_back();
  stack.push_back({context.segment, true});
  assumeCode(directive == Keyword::Code);
}

void Segments::open(const Token &name, Cursor tokens) {
  Section *segment = find(*name.name);
  bool isNew = !segment;
  if (isNew)
    segment = &create(*name.name, name.text());
  stack.push_back({context.segment = segment, false});
  assumeCode(true);
  if (isNew) {
    auto classifyAnyway = llvm::scope_exit([&] {
      classifySegment(*segment);
      context.protectCode();
    });
    if (context.environment().processor.level < first32BitProcessor)
      refuseSixteenBits();
    return parseSegmentAttributes(core.evaluator, *segment, tokens);
  }
  Segment again;
  again.alignment = segment->alignment;

  parseSegmentAttributes(core.evaluator, again, tokens);
  if (again.alignment != segment->alignment)
    fail(msg::segmentChanged, "Alignment");
}

void Segments::close(const Token &name) {
  const auto *label = dyn_cast_or_null<Label>(name.meaning());
  if (stack.empty() || !label || !label->isSegment || label->place.segment != context.segment)
    failAt(name.text(), msg::unmatchedBlock, name.text());
  stack.pop_back();
  context.segment = stack.empty() ? nullptr : stack.back().segment;
  assumeCode(stack.empty() || !stack.back().isSimplified ||
             context.segment->contents == Segment::Contents::Code);
}

void Segments::expectClosed() const {
  if (size_t closedByEnd = context.settings.model != MemoryModel::None; stack.size() > closedByEnd)
    fail(msg::unmatchedBlock, stack[stack.size() - 1 - closedByEnd].segment->name);
}

} // namespace omasm
