// The part of Segments that only segmented programs have: groups, the frames of the memory models,
// the stack and the order of segments.
#include "Asm/Messages.h"
#include "Asm/Segments.h"
#include "Expr/Messages.h"

#include "llvm/ADT/DenseSet.h"

namespace omasm {

Label &Segments::group(Identifier &name) {
  auto *label = dyn_cast_or_null<Label>(name.symbol);
  if (name.symbol && !(label && label->isGroup))
    fail(msg::redefinition, name.spelling());
  if (label)
    return *label;
  label = &context.redefine<Label>(&name);
  label->isGroup = true;
  context.segmentation.groups.push_back(label);
  return *label;
}

void Segments::addToGroup(const Label &group, const Identifier &segment) {
  Segmentation &segmentation = context.segmentation;
  const FrameId frame = segmentation.frameNamed(*group.name);
  if (!segmentation.addToGroup(frame, segmentation.frameNamed(segment)))
    fail(msg::segmentChanged, segment.spelling() + " is in another group");
}

void Segments::defineGroup(const Token &name, Cursor tokens) {
  if (!context.options.target.isSegmented())
    throw Error{msg::groupInCoff, {}, {}, needsOmf};
  const Label &label = group(*name.name);
  do {
    tokens.accept(Keyword::Seg);
    const Identifier &member = *tokens.takeName().name;
    addToGroup(label, member);
    context.budget.keep(2 * sizeof groupMembers.front());
    groupMembers.emplace_back(&member, context.sources.keep(context.origin.location));
  } while (tokens.accept(','));
  tokens.expectEnd();
}

/// COFF has no groups, so its 16-bit code must ASSUME each segment itself.
void Segments::addToDataGroup(const Section &segment) {
  if (context.options.target.isSegmented())
    addToGroup(group(*context.identifiers.intern("DGROUP")),
               *context.identifiers.intern(segment.name));
}

std::string Segments::codeSegmentName() const {
  if (!hasFarCode(context.settings.model))
    return "_TEXT";
  const auto *file = dyn_cast_or_null<TextMacro>(context.identifiers.intern("@FileName")->symbol);
  return (file ? context.textOf(*file).str() : "") + "_TEXT";
}

/// What .MODEL does for any model but FLAT.
void Segments::setUpFrames() {
  const Section &code = simplified(codeSegmentName(), "CODE");
  if (context.settings.model == MemoryModel::Tiny)
    addToDataGroup(code);
  else
    equates.predefine("@code", code.name);
  addToDataGroup(simplified("_DATA", "DATA"));
  if (!context.options.target.isSegmented())
    return;
  const auto holding = [&](StringRef name) {
    return SegmentAssumption{SegmentAssumption::Kind::Segment,
                             context.segmentation.frameNamed(*context.identifiers.intern(name))};
  };
  auto &assumed = context.changeEnvironment().assumptions.segments;
  assumed[reg::ds.number] = holding("DGROUP");
  assumed[reg::ss.number] = holding(context.settings.hasFarStack ? "STACK" : "DGROUP");
}

void Segments::reserveStack(Cursor tokens) {
  constexpr int64_t usualSize = 1024;
  const int64_t size = tokens.atEnd() ? usualSize : evaluator.parseNumber(tokens);
  tokens.expectEnd();
  Identifier &name = *context.identifiers.intern("STACK");
  Section *segment = find(name);
  if (!segment) {
    segment = &create(name, "STACK");
    apply(*segment, {.alignment = context.is16Bit() ? 16 : simplifiedAlignment,
                     .combine = CombineType::Stack,
                     .className = "STACK"});
  }
  if (context.settings.model != MemoryModel::Flat)
    addToDataGroup(*segment);
  segment->chunk.appendGap(size);
  segment->limit->place = segment->end();
}

void Segments::chooseOrder(const Token &directive) {
  if (!context.options.target.isSegmented()) // the linker orders the sections of COFF
    return context.report(msg::ignoredInCoff);
  if (directive.spells(".alpha") || directive.spells(".seq"))
    isAlphabetical = directive.spells(".alpha");
  else
    context.segmentation.hasDosOrder = true;
}

/// A segment that was made under .ALPHA goes before the first earlier one with a greater name.
void Segments::sortAlphabetically() {
  const unsigned first = alphabetical.front()->index;
  const llvm::DenseSet<const Section *> isSorted(llvm::from_range, alphabetical);
  std::ranges::sort(alphabetical, {}, &Section::name);
  ArrayRef<Section *> waiting = alphabetical;
  std::vector<Section *> order;
  for (Section &section : emitter.sections) {
    while (!waiting.empty() && (section.index >= first || waiting.front()->name < section.name))
      order.push_back(waiting.consume_front());
    if (!isSorted.contains(&section))
      order.push_back(&section);
  }
  for (const auto [index, section] : llvm::enumerate(order))
    section->index = index;
}

void Segments::noteDeparture() {
  if (!context.segment || !context.segment->limit)
    return;
  context.segment->limit->place = emitter.here();
  context.budget.keep(2 * sizeof(Place));
  context.segmentation.departures.push_back(emitter.here());
}

void Segments::finish() {
  noteDeparture();
  if (!alphabetical.empty())
    sortAlphabetically();
  for (const auto &[name, location] : groupMembers) {
    const auto *label = dyn_cast_or_null<Label>(name->symbol);
    if (!label || !label->isSegment)
      context.report({name->symbol ? msg::segmentOrGroupExpected : msg::undefinedSymbol,
                      name->spelling().str(),
                      {},
                      {},
                      location});
  }
}

} // namespace omasm
