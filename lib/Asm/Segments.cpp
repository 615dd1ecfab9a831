#include "Asm/Segments.h"

#include "Asm/Messages.h"
#include "Asm/Predefined.h"
#include "X86/Messages.h"

namespace omasm {
namespace {

constexpr unsigned first32BitProcessor = 3;

bool hasSegmentation(Target target) { return target.machine == Machine::X86; }

/// ml puts a class's name in capitals, unless case counts everywhere. ml64 never does.
bool foldsClassNames(const Context &context) {
  return context.options.target.machine == Machine::X86 &&
         context.settings.caseMap != CaseMap::None;
}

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
      context.settings.language = typeParser.parseLanguage(tokens);
      context.settings.scopedLabels |= context.settings.masm51;
    } else if (tokens.acceptWord("farstack")) {
      context.settings.hasFarStack = true;
    } else if (llvm::none_of(std::array{"nearstack", "os_dos", "os_os2"},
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
}

void Segments::setModel(MemoryModel model) {
  using Assumed = SegmentAssumption::Kind;
  context.settings.model = model;
  if (model == MemoryModel::Flat) {
    context.settings.defaultMode = nativeMode(context.options.target.machine);
    context.needFullExpressions();
  }
  context.changeEnvironment().offsetFrame = FrameId::Usual;
  predefineModel(context, equates);
  const Processor &processor = context.environment().processor;
  const bool isPlain386 = processor.level <= first32BitProcessor && !processor.privileged &&
                          !processor.mmx && !processor.xmm;
  simplifiedAlignment = isPlain386 ? 4 : 16;
  if (context.settings.defaultMode == Mode::Bits16)
    simplifiedAlignment = 2;
  if (model != MemoryModel::Flat && context.usesFrames())
    return setUpFrames();
  simplified("_TEXT", "CODE");
  simplified("_DATA", "DATA");
  // FS and GS lead out of a flat model's memory, so 32-bit code must ASSUME them before their use.
  const bool isGuarded = model == MemoryModel::Flat && hasSegmentation(context.options.target);
  const Assumed extra = isGuarded ? Assumed::Error : Assumed::Nothing;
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
  Section &segment = emitter.addSection();
  segment.name = spelling;
  if (isAlphabetical)
    alphabetical.push_back(&segment);
  auto &label = context.redefine<Label>(&name);
  label.isSegment = true;
  label.place = segment.start->place;
  context.segmentation.noteSegment(name, segment);
  if (context.options.target.isSegmented()) {
    segment.limit = &emitter.newLabel();
    segment.limit->place = label.place;
  }
  return segment;
}

/// A segment that exists keeps its class, and takes the model's alignment if its name is standard.
Section &Segments::simplified(StringRef name, StringRef className) {
  Identifier &identifier = *context.identifiers.intern(name);
  if (Section *existing = find(identifier)) {
    if (existing->standard != StandardSection::None && !StringRef(existing->name).contains('$'))
      existing->alignment = std::max(simplifiedAlignment, existing->alignment);
    return *existing;
  }
  Section &segment = create(identifier, name);
  const bool isFar = className.starts_with("FAR_");
  apply(segment,
        {.alignment =
             isFar && context.settings.defaultMode == Mode::Bits16 ? 16 : simplifiedAlignment,
         .combine = isFar ? CombineType::Private : CombineType::Public,
         .mode = context.settings.defaultMode,
         .className = className.str()});
  return segment;
}

/// A later line may give a segment the alignment, combine type or class that it lacks, or a class
/// that is new, and may make it READONLY. It must repeat anything else exactly, or leave it out.
void Segments::checkUnchanged(const Section &segment, const StatedAttributes &stated) const {
  const auto found = statements.find(&segment);
  if (found == statements.end())
    return;
  const StatedAttributes &earlier = found->second;
  if (stated.alignment && earlier.alignment && stated.alignment != earlier.alignment)
    fail(msg::segmentChanged, "Alignment");
  if (stated.combine && earlier.combine && stated.combine != earlier.combine)
    fail(msg::segmentChanged, "Combine type");
  if (stated.className && earlier.className && stated.className != earlier.className &&
      classNames.contains(*stated.className))
    fail(msg::segmentChanged, *stated.className);
  if (stated.mode && earlier.mode && stated.mode != earlier.mode && context.usesFrames())
    fail(msg::segmentChanged, "Segment word size");
  if (stated.alias && stated.alias != earlier.alias)
    fail(msg::segmentChanged, "ALIAS");
  if (any(stated.attributes) && stated.attributes != earlier.attributes)
    fail(msg::segmentChanged, "Characteristics");
}

void Segments::apply(Section &segment, StatedAttributes stated) {
  if (stated.className && foldsClassNames(context))
    stated.className = StringRef(*stated.className).upper();
  if (context.options.target.isElf() && any(stated.attributes & SectionAttributes::Shared))
    throw Error{msg::notInElf, "SHARED", {}, "processes can share memory through mmap"};
  checkUnchanged(segment, stated);
  StatedAttributes &all = statements[&segment];
  if (stated.alignment) {
    all.alignment = stated.alignment;
    segment.alignment = *stated.alignment;
  }
  if (stated.combine) {
    all.combine = stated.combine;
    segment.combine = *stated.combine;
  }
  if (stated.paragraph && context.options.target.isSegmented())
    segment.paragraph = stated.paragraph;
  if (!all.mode) {
    all.mode = stated.mode.value_or(context.settings.defaultMode);
    setMode(segment, *all.mode);
  }
  if (stated.className) {
    all.className = stated.className;
    segment.className = *stated.className;
    classNames.insert(segment.className);
  }
  if (stated.alias) {
    all.alias = stated.alias;
    segment.alias = *stated.alias;
  }
  all.attributes |= stated.attributes;
  segment.namedAttributes = all.attributes;
  segment.isReadOnly |= stated.isReadOnly;
  segment.warnsOfStores |= stated.isReadOnly;
  classifySegment(segment);
  // A segmented format holds data in a segment of any class.
  if (context.options.target.isSegmented() && segment.contents == Segment::Contents::Uninitialized)
    segment.contents = Segment::Contents::Data;
  segment.chunk.isUninitialized = segment.contents == Segment::Contents::Uninitialized;
}

void Segments::setMode(Section &segment, Mode mode) {
  const Target &target = context.options.target;
  if (mode == Mode::Bits16 && target.machine == Machine::X64)
    fail(msg::sixteenBits);
  if (mode == Mode::Bits16 && target.isElf())
    throw Error{msg::notInElf, "16-bit segments", {}, "for 32-bit code, begin with .386"};
  if (target.machine == Machine::X86)
    segment.mode = mode;
  if (mode == Mode::Bits32 && !context.environment().processor.has32Bits())
    fail(msg::notOnProcessor);
  if (mode == Mode::Bits32)
    context.needFullExpressions();
}

void Segments::enterInnermost() {
  noteDeparture();
  context.segment = stack.empty() ? nullptr : stack.back().segment->receiver;
}

/// CS follows the current segment, except that simplified data segments forbid it.
void Segments::assumeCode(bool isAllowed) {
  using enum SegmentAssumption::Kind;
  if (!hasSegmentation(context.options.target))
    return;
  const MemoryModel model = context.settings.model;
  SegmentAssumption assumption{model == MemoryModel::None ? Nothing : Flat};
  if (!isAllowed) {
    assumption = {Error};
  } else if (context.segment && context.usesFrames() &&
             (model != MemoryModel::Flat || context.is16Bit())) {
    Segmentation &segmentation = context.segmentation;
    const FrameId own = segmentation.frameNamed(*context.identifiers.intern(context.segment->name));
    const FrameId group = segmentation.groupOf(*context.segment);
    assumption = {SegmentAssumption::Kind::Segment, group == FrameId::Usual ? own : group};
  }
  if (assumption != context.environment().assumptions.segments[reg::cs.number])
    context.changeEnvironment().assumptions.segments[reg::cs.number] = assumption;
}

void Segments::openSimplified(Keyword directive, Cursor tokens) {
  struct Standard {
    StringRef name, className;
    bool takesName;
    StringRef segmentedName; // in a model other than FLAT
  };
  static constexpr Standard standards[] = {
      {"_TEXT", "CODE", true, "_TEXT"},
      {"_DATA", "DATA", false},
      {"_BSS", "BSS", false},
      {"CONST", "CONST", false},
      {"_DATA", "DATA", true, "FAR_DATA"},
      {"_BSS", "BSS", true, "FAR_BSS"},
  };
  if (context.settings.model == MemoryModel::None) {
    context.report(
        {msg::needsModel, {}, {}, "32-bit code needs '.model flat'; 64-bit code needs -m64"});
    setModel(MemoryModel::Flat);
  }
  if (directive == Keyword::Stack && context.options.target.isSegmented())
    return reserveStack(tokens);
  if (directive == Keyword::Stack) { // the linker makes the stack
    if (!tokens.atEnd())
      evaluator.parseNumber(tokens);
    return tokens.expectEnd();
  }
  assert(static_cast<size_t>(directive - Keyword::Code) < std::size(standards) &&
         "the keywords are in this order");
  const Standard &standard = standards[directive - Keyword::Code];
  const bool hasFrames = context.usesFrames() && context.settings.model != MemoryModel::Flat;
  const bool isFarData = hasFrames && directive >= Keyword::FarData;
  std::string name = standard.name.str();
  if (standard.takesName && !tokens.atEnd())
    name = tokens.takeName().text();
  else if (hasFrames && directive == Keyword::Code)
    name = codeSegmentName();
  else if (standard.takesName && context.settings.model != MemoryModel::Flat)
    name = standard.segmentedName;
  tokens.expectEnd();
  Section &segment = simplified(name, isFarData ? standard.segmentedName : standard.className);
  if (isFarData)
    equates.predefine(directive == Keyword::FarData ? "@fardata" : "@fardata?", name);
  else if (hasFrames && directive == Keyword::Code && context.settings.model != MemoryModel::Tiny)
    equates.predefine("@code", name);
  else if (hasFrames)
    addToDataGroup(segment);
  segment.warnsOfStores |= standard.className == "CONST";
  if (!stack.empty())
    stack.pop_back();
  stack.push_back({&segment, true});
  enterInnermost();
  context.protectCode();
  assumeCode(directive == Keyword::Code);
}

/// A segment with a mistake in its first line still opens, so that its ENDS is no second one.
void Segments::open(const Token &name, Cursor tokens) {
  Section *segment = find(*name.name);
  const bool isNew = !segment;
  if (isNew) {
    segment = &create(*name.name, name.text());
    classifySegment(*segment);
  }
  stack.push_back({segment, false});
  enterInnermost();
  assumeCode(true);
  apply(*segment, parseSegmentAttributes(evaluator, tokens));
  assumeCode(true); // now that its width is known
  context.protectCode();
}

void Segments::close(const Token &name) {
  const auto *label = dyn_cast_or_null<Label>(name.meaning());
  if (stack.empty() || !label || !label->isSegment || label->place.segment != stack.back().segment)
    failAt(name.text(), msg::unmatchedBlock, name.text());
  stack.pop_back();
  enterInnermost();
  assumeCode(stack.empty() || !stack.back().isSimplified ||
             context.segment->contents == Segment::Contents::Code);
}

void Segments::expectClosed() const {
  const size_t closedByEnd = context.settings.model == MemoryModel::None ? 0 : 1;
  if (stack.size() > closedByEnd)
    fail(msg::unmatchedBlock, stack[stack.size() - 1 - closedByEnd].segment->name);
}

} // namespace omasm
