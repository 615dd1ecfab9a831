#include "Lower/Procedures.h"

#include "Code/Messages.h"
#include "Lower/FunctionSections.h"
#include "Lower/Messages.h"
#include "Lower/PlainProcedure.h"
#include "Lower/Warnings.h"

namespace omasm {

void Procedures::reportNesting(const Procedure &outer) {
  context.report(
      {msg::nestedProcedure, {}, {}, "is '" + outer.label->spelling().str() + " ENDP' missing?"});
}

void Procedures::open(const Token &name, Cursor tokens) {
  const Procedure *outer = current();
  if (outer && outer->needsEpilogue()) {
    reportNesting(*outer);
    leaveInnermost(); // so that its names are free for the next
    outer = current();
  }
  if (monitor.isWatching()) // it follows one procedure at a time
    monitor.leave();
  if (active.size() == limits::nesting)
    fail(msg::nestingTooDeep);
  // A procedure with a mistake in its first line still opens, so that its ENDP is no second one.
  Label &standIn = *context.arena.make<Label>(name.name);
  standIn.type = context.types.procedure(context.types.nearCode(), Language::None, {});
  Procedure &procedure = active.emplace_back(&standIn);
  procedure.convention = &context.abi().helperCall();
  procedure.headerSlot = text.reserve();
  labels.openScope();
  lacksPrologue = true;
  noteLine();
  const Header header = parseHeader(procedure, name, tokens);
  defineLabel(procedure, name, header);
  if (outer && (!procedure.signature().parameters.empty() || procedure.needsEpilogue()))
    reportNesting(*outer);
  defineParameters(procedure);
  frames.checkPrologue();
  if (!isHighLevel64() || !text.isOn())
    return;
  text.replaceStatement();
  const PlainText::Lowering lowering(text, procedure.headerSlot);
  text.print(withoutLanguage(restOf(Cursor(&name))));
}

static std::optional<Linkage> takeVisibility(Cursor &tokens) {
  if (tokens.peek().is(':')) // a parameter of that name
    return std::nullopt;
  if (tokens.accept(Keyword::Public))
    return Linkage::Public;
  if (tokens.acceptWord("private"))
    return Linkage::Private;
  if (tokens.acceptWord("export"))
    return Linkage::Export;
  return std::nullopt;
}

void Procedures::parseUses(Procedure &procedure, Language language, Cursor &tokens) const {
  if (tokens.peek().is(':') || !tokens.acceptWord("uses"))
    return;
  do {
    if (!context.abi().conventionOf(language).canSave(tokens->reg()))
      tokens.reject();
    procedure.savedRegisters.push_back(tokens.take().reg());
  } while (tokens->reg());
}

void Procedures::parseParameters(Cursor tokens, Language language,
                                 SmallVectorImpl<Parameter> &parameters) {
  for (Cursor scan = tokens; context.abi().hasUnwindTables() && !scan.atEnd(); scan.take())
    if (scan->spells("frame") && !(isHighLevel64() && scan.peek().is(':')))
      throw Error{msg::syntaxError, scan->text().str(), scan->text(),
                  "FRAME stands before the parameters, and takes the place of USES"};
  if (tokens->is(Keyword::Syscall)) // an instruction, where it is no language
    tokens.reject();
  typeParser.parseParameters(tokens, language, parameters);
  tokens.expectEnd();
}

/// After a declaration, ml heeds PRIVATE only where the PROC names a language. In the
/// high-level language of 64-bit code, none needs to.
Linkage Procedures::linkageOf(const Token &name, std::optional<Linkage> visibility,
                              Language language, bool namesLanguage) const {
  const Settings &settings = context.settings;
  const Linkage usual =
      settings.masm51 && language == Language::None ? Linkage::Private : settings.procedureLinkage;
  const Linkage linkage = visibility.value_or(usual);
  const auto *declared = dyn_cast_or_null<Label>(name.name->symbol);
  const bool isDeclared =
      declared && (declared->linkage == Linkage::Declared || declared->linkage == Linkage::Hidden);
  if (linkage == Linkage::Private && isDeclared && !namesLanguage && !isHighLevel64())
    return Linkage::Public;
  return linkage;
}

void Procedures::parsePrologueArguments(Procedure &procedure, Cursor &tokens) const {
  if (!tokens->is('<'))
    return;
  const StringRef arguments = tokens.takeBracketedText();
  const bool asksForDataGroup = arguments.contains_insensitive("loadds");
  procedure.prologueArguments = arguments;
  procedure.loadsDataGroup = asksForDataGroup && context.is16Bit();
  procedure.forcesFrame = asksForDataGroup || arguments.contains_insensitive("forceframe");
}

/// `[distance] [language] [visibility] [<arguments>] [USES registers] [, parameters]`. ml64 has no
/// distance and no language, and takes `FRAME[:handler]` in the place of USES.
Procedures::Header Procedures::parseHeader(Procedure &procedure, const Token &name, Cursor tokens) {
  const Type *distance = context.builtinType(Keyword::Near);
  Language language = context.settings.language;
  bool namesLanguage = false;
  const Abi &abi = context.abi();
  if (isHighLevel64()) {
    tokens.accept(Keyword::Near);
    language = typeParser.parseLanguage(tokens);
  } else if (abi.languages() == Abi::Languages::Distinct) {
    distance = typeParser.parseDistance(tokens);
    namesLanguage = isLanguage(tokens->keyword);
    language = typeParser.parseLanguage(tokens);
  }
  if (distance->size - (distance->isFar ? 2 : 0) != addressSize(context.mode()))
    fail(msg::invalidDistance);
  if (!context.segment)
    fail(msg::needsSegment);
  const std::optional<Linkage> visibility = takeVisibility(tokens);
  if (visibility == Linkage::Export && !distance->isFar && context.usesFrames() &&
      context.settings.model != MemoryModel::Flat)
    context.report(msg::exportMustBeFar, name.text());
  parsePrologueArguments(procedure, tokens);
  const bool isUnwound = abi.hasUnwindTables() && tokens.acceptWord("frame");
  const Identifier *handler = nullptr;
  if (isUnwound && tokens.accept(':'))
    handler = tokens.takeName().name;
  if (!isUnwound || isHighLevel64())
    parseUses(procedure, language, tokens);

  // The frame is chosen ahead of the parameters, so that a mistake in those leaves it in force.
  procedure.convention = &abi.conventionOf(language);
  procedure.mayBeGenerated =
      isHighLevel64() && frames.hasOwnPrologue() &&
      (!isUnwound || context.settings.generatesFrames || !procedure.savedRegisters.empty());
  if (procedure.mayBeGenerated)
    procedure.localSize = UnwoundFrame::savedSize(procedure);
  if (text.isOn())
    keepDeclarators(procedure, restOf(tokens));
  SmallVector<Parameter, 16> parameters;
  parseParameters(tokens, language, parameters);
  return {context.types.procedure(distance, language, parameters),
          linkageOf(name, visibility, language, namesLanguage), isUnwound, handler};
}

void Procedures::defineLabel(Procedure &procedure, const Token &name, const Header &header) {
  const bool isDeclared = isa_and_nonnull<Label>(name.name->symbol);
  Label &label = labels.define(name, header.type);
  label.isProcedure = true;
  if (context.options.functionSections) {
    enterFunctionSection(context, emitter, label);
    noteLine();
  }
  label.language = header.type->signature->language;
  label.linkage = header.linkage;
  procedure.label = &label;
  if (!isDeclared)
    labels.link(label);
  procedure.handler = header.handler;
  if (header.isUnwound)
    procedure.unwindFrame = &unwind.open(label, header.handler);
}

Local &Procedures::defineLocal(Identifier *name, const Type *type) {
  if (name->symbol)
    fail(msg::redefinition, name->spelling());
  auto &local = context.redefine<Local>(name);
  local.type = type;
  labels.addToScope(local);
  return local;
}

/// Gives the offset of new room below the frame pointer.
int32_t Procedures::allocate(Procedure &procedure, uint64_t size, uint64_t alignment) {
  const uint64_t end = llvm::SaturatingAdd<uint64_t>(size, procedure.localSize);
  if (end > limits::size - 8)
    fail(msg::sectionTooLarge);
  procedure.localSize = llvm::alignTo(end, alignment);
  return -static_cast<int32_t>(procedure.localSize);
}

/// For a register convention. A parameter that has no slot with its value gets a place among the
/// locals, if the prologue is one that will put it there. `location` is null for VARARG.
void Procedures::placeParameter(Procedure &procedure, Local &local,
                                const ArgumentLocation *location) {
  const CallLayout &layout = procedure.layout;
  if (!location && !layout.homed.empty()) {
    local.offset = static_cast<int32_t>(slotSize * (2 + layout.arguments.size()));
    return;
  }
  if (location && location->passing != Passing::Indirect &&
      (!location->reg || !layout.homed.empty()))
    return;
  if (!location || !procedure.mayBeGenerated)
    return procedure.placeless.push_back(&local);
  const uint64_t size = llvm::alignTo(local.type->size, slotSize);
  local.offset = allocate(procedure, size, size > slotSize ? 2 * slotSize : slotSize);
}

void Procedures::defineParameters(Procedure &procedure) {
  const Signature &signature = procedure.signature();
  procedure.layout =
      procedure.convention->layOut(argumentTypesOf(signature), signature.isVariadic());
  const CallLayout &layout = procedure.layout;
  const unsigned lowest = frames.argumentsOffset(procedure);
  if (lowest + layout.stackSize > limits::size)
    fail(msg::sectionTooLarge);
  for (auto [index, parameter] : llvm::enumerate(signature.parameters)) {
    if (!parameter.name)
      fail(msg::syntaxError, "a parameter needs a name");
    const bool isVarArg = !parameter.type; // which names what follows the others
    const uint64_t offset = isVarArg ? layout.stackSize : layout.arguments[index].offset;
    static constexpr Type sizeless{Type::Kind::Integer}; // which is that of VARARG in ml64
    const Type *varArg =
        context.isHighLevel() ? context.types.ofSize(addressSize(context.mode())) : &sizeless;
    Local &local = defineLocal(parameter.name, isVarArg ? varArg : parameter.type);
    local.offset = static_cast<int32_t>(lowest + offset);
    if (layout.isPreallocated)
      placeParameter(procedure, local, isVarArg ? nullptr : &layout.arguments[index]);
    procedure.parameters.push_back(&local);
  }
}

/// The `[count]` of a LOCAL, or else 1.
int64_t Procedures::parseCount(Cursor &tokens) {
  if (!tokens.accept('['))
    return 1;
  Cursor close = tokens;
  while (!close.atEnd() && !close->is(']'))
    close.take();
  if (close.atEnd() || tokens->is(']'))
    close.reject();
  const int64_t count = evaluator.parseNumber(tokens);
  tokens.expect(']');
  return count;
}

/// In ml and ml64, a local is aligned to a dword at most, as is one that leaves three over. An
/// UnwoundFrame also aligns each by its size, or as its structure asks.
static uint64_t alignmentOfLocal(const Type &type, bool isNatural) {
  constexpr uint64_t dword = 4;
  constexpr uint64_t stackAlignment = 16;
  const uint64_t least = type.size % dword == 3 ? dword : llvm::MinAlign(type.size, dword);
  if (!isNatural)
    return least;
  const uint64_t own =
      type.kind == Type::Kind::Vector ? type.size : llvm::MinAlign(type.size, stackAlignment);
  return std::max({least, own, uint64_t{type.alignment}});
}

void Procedures::declareLocals(Cursor tokens) {
  if (!lacksPrologue)
    fail(msg::misplacedLocal);
  Procedure &procedure = active.back();
  if (procedure.mayBeGenerated && text.isOn()) {
    keepDeclarators(procedure, restOf(tokens));
    text.replaceStatement();
  }
  do {
    const Token &name = tokens.takeName();
    const int64_t count = parseCount(tokens);
    const Type *type = typeParser.defaultType();
    if (tokens.accept(':'))
      type = typeParser.parseVariable(tokens);
    if (count < 0)
      fail(msg::negativeCount);
    const uint64_t alignment = context.is16Bit()
                                   ? 2 - (type->size % 2)
                                   : alignmentOfLocal(*type, procedure.mayBeGenerated);
    Local &local = defineLocal(name.name, type); // first, as one that fails must take no room
    local.offset =
        allocate(procedure, llvm::SaturatingMultiply<uint64_t>(count, type->size), alignment);
    procedure.alignment = std::max<uint32_t>(procedure.alignment, alignment);
    local.extent.count = count;
    procedure.locals.push_back(&local);
  } while (tokens.accept(','));
  tokens.expectEnd();
}

void Procedures::closeHighLevel(const Procedure &procedure) {
  for (const Local *parameter : procedure.placeless)
    if (parameter->isReferenced)
      context.report({msg::parameterHasNoPlace,
                      parameter->spelling().str(),
                      {},
                      "the prologue of this procedure does not store it"});
  if (text.isOn())
    printProcedure(text, context, procedure, monitor.hasRegions());
}

void Procedures::close(const Token &name) {
  if (active.empty() || active.back().label->name != name.name)
    failAt(name.text(), msg::unmatchedBlock, name.text());
  if (lacksPrologue && active.back().mayBeGenerated && active.back().unwindFrame)
    beginBody();
  const Procedure &procedure = active.back();
  if (!lacksPrologue)
    frames.checkReturn(procedure);
  if (isHighLevel64())
    closeHighLevel(procedure);
  warnOfUnusedNames(context, procedure);
  bool isDescribed = context.options.lineInfo || context.options.listing.enabled ||
                     !context.debugInfo.frames.empty();
  if (isDescribed && context.segment && procedure.label->isDefined())
    context.debugInfo.procedures.push_back(
        {procedure.label, procedure.body.segment ? procedure.body : emitter.here(), emitter.here(),
         context.arena.copy(labels.inScope())});
  FrameNotes *unwindFrame = procedure.unwindFrame;
  bool hasStrayed =
      procedure.label->isDefined() && procedure.label->place.segment != context.segment;
  leaveInnermost();
  if (unwindFrame && !hasStrayed)
    unwind.close(*unwindFrame);
  if (hasStrayed)
    throw Error{msg::unmatchedBlock, name.text().str(), name.text(),
                "its PROC is in another segment"};
}

void Procedures::leaveInnermost() {
  frames.close(active.back());
  if (monitor.isWatching())
    monitor.leave();
  labels.noteEnd(*active.back().label);
  leaveFunctionSection(context, *active.back().label);
  active.pop_back();
  labels.closeScope();
  lacksPrologue = false;
}

void Procedures::describePrologue(Keyword directive, Cursor tokens) {
  if (lacksPrologue)
    beginBody();
  if (active.empty())
    return unwind.ignore(directive, tokens);
  const Procedure &procedure = active.back();
  if (procedure.isGenerated)
    throw Error{msg::missingFrame,
                {},
                {},
                "the prologue of this procedure is generated, and so are its unwind data"};
  unwind.describe(procedure.unwindFrame, directive, tokens);
  if (directive == Keyword::EndProlog && isHighLevel64())
    monitor.enter(*procedure.unwindFrame);
}

void Procedures::expectClosed() const {
  if (const Procedure *procedure = current())
    fail(msg::unmatchedBlock, procedure->label->spelling());
}

void Procedures::beginBody() {
  lacksPrologue = false;
  Procedure &procedure = active.back();
  procedure.isGenerated = procedure.mayBeGenerated && frames.hasOwnPrologue() &&
                          procedure.label->isDefined() &&
                          (procedure.needsEpilogue() || procedure.unwindFrame);
  if (procedure.mayBeGenerated && !procedure.isGenerated) { // OPTION PROLOGUE has come since PROC
    const auto isBelow = [](const Local *parameter) { return parameter->offset < 0; };
    llvm::append_range(procedure.placeless, llvm::make_filter_range(procedure.parameters, isBelow));
  }
  if (procedure.isGenerated && !procedure.unwindFrame)
    procedure.unwindFrame = &unwind.open(*procedure.label, nullptr);
  if (isHighLevel64() && !procedure.unwindFrame)
    monitor.enter(*procedure.label, StackMonitor::Footing::Bare);
  if (isHighLevel64() && procedure.mayBeGenerated)
    monitor.protect(*procedure.convention, RegisterSet(procedure.savedRegisters));
  frames.emitPrologue(procedure);
  if (!active.empty() && context.segment) // a prologue macro may do anything
    active.back().body = emitter.here();
}

} // namespace omasm
