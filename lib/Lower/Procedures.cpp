#include "Lower/Procedures.h"

#include "Code/Messages.h"
#include "Lower/FunctionSections.h"
#include "Lower/Messages.h"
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
  if (active.size() == limits::nesting)
    fail(msg::nestingTooDeep);
  // A procedure with a mistake in its first line still opens, so that its ENDP is no second one.
  Label &standIn = *context.arena.make<Label>(name.name);
  standIn.type = context.types.procedure(context.types.nearCode(), Language::None, {});
  Procedure &procedure = active.emplace_back(&standIn);
  labels.openScope();
  lacksPrologue = true;
  noteLine();
  parseHeader(procedure, name, tokens);
  if (outer && (!procedure.signature().parameters.empty() || procedure.needsEpilogue()))
    reportNesting(*outer);
  defineParameters(procedure);
  frames.checkPrologue();
}

static std::optional<Linkage> takeVisibility(Cursor &tokens) {
  if (tokens.peek().is(':')) // a parameter of that name
    return std::nullopt;
  if (tokens.accept(Keyword::Public))
    return Linkage::Public;
  if (tokens.acceptWord("private"))
    return Linkage::Private;
  return tokens.acceptWord("export") ? std::optional(Linkage::Export) : std::nullopt;
}

/// `[distance] [language] [visibility] [<arguments>] [USES registers] [, parameters]`. ml64 has no
/// distance and no language, and takes `FRAME[:handler]` in the place of USES.
void Procedures::parseHeader(Procedure &procedure, const Token &name, Cursor tokens) {
  const Type *distance =
      context.isX64() ? context.types.nearCode() : typeParser.parseDistance(tokens);
  if (distance->size - (distance->isFar ? 2 : 0) != context.wordSize())
    fail(msg::invalidDistance);
  bool namesLanguage = !context.isX64() && isLanguage(tokens->keyword);
  Language language = namesLanguage ? typeParser.parseLanguage(tokens) : context.settings.language;
  emitter.section();
  std::optional<Linkage> visibility = takeVisibility(tokens);
  if (tokens->is('<')) {
    StringRef arguments = tokens.takeBracketedText();
    procedure.prologueArguments = arguments;
    procedure.forcesFrame =
        arguments.contains_insensitive("forceframe") || arguments.contains_insensitive("loadds");
  }
  const Identifier *handler = nullptr;
  bool isUnwound = context.isX64() && tokens.acceptWord("frame");
  if (isUnwound && tokens.accept(':'))
    handler = tokens.takeName().name;
  if (!isUnwound && !tokens.peek().is(':') && tokens.acceptWord("uses")) {
    do {
      Register saved = tokens->reg();
      if (context.isX64() ? saved.kind != RegisterClass::Qword || saved.number == reg::SP
                          : !saved || saved.size() == 1)
        tokens.reject();
      procedure.savedRegisters.push_back(tokens.take().reg());
    } while (tokens->reg());
  }
  for (Cursor scan = tokens; context.isX64() && !scan.atEnd(); scan.take())
    if (scan->spells("frame") || scan->is(Keyword::Syscall))
      scan.reject();
  SmallVector<Parameter, 16> parameters;
  typeParser.parseParameters(tokens, language, parameters);
  tokens.expectEnd();

  const auto *declared = dyn_cast_or_null<Label>(name.name->symbol);
  bool wasPublic = declared && declared->linkage == Linkage::Declared;
  Label &label = labels.define(name, context.types.procedure(distance, language, parameters));
  procedure.label = &label;
  label.isProcedure = true;
  if (context.options.functionSections) {
    enterFunctionSection(context, emitter, label);
    noteLine();
  }
  label.language = language;
  Linkage usual = context.settings.masm51 && language == Language::None
                      ? Linkage::Private
                      : context.settings.procedureLinkage;
  label.linkage = visibility.value_or(usual);
  // After a public declaration, ml heeds PRIVATE only where a language is named.
  if (wasPublic && !namesLanguage && label.linkage == Linkage::Private)
    label.linkage = Linkage::Public;
  if (!declared)
    labels.link(label);
  if (isUnwound)
    procedure.unwindFrame = &unwind.open(label, handler);
}

Local &Procedures::defineLocal(Identifier *name, const Type *type) {
  if (name->symbol)
    fail(msg::redefinition, name->spelling());
  auto &local = context.redefine<Local>(name);
  local.type = type;
  labels.addToScope(local);
  return local;
}

void Procedures::defineParameters(Procedure &procedure) {
  const Signature &signature = procedure.signature();
  unsigned word = context.wordSize();
  uint32_t first = word * (procedure.label->type->isFar ? 3 : 2);
  uint32_t total = signature.stackSize(word);
  uint32_t before = 0;
  for (const Parameter &parameter : signature.parameters) {
    if (!parameter.name)
      fail(msg::syntaxError, "a parameter needs a name");
    uint32_t size = parameter.stackSize(word);
    if (uint64_t{first} + before + size > limits::size)
      fail(msg::sectionTooLarge);
    Local &local =
        defineLocal(parameter.name, parameter.type ? parameter.type : context.types.address());
    local.offset = static_cast<int32_t>(first + (signature.pushesLeftToRight() && !context.isX64()
                                                     ? total - before - size
                                                     : before));
    procedure.parameters.push_back(&local);
    before += size;
  }
}

void Procedures::declareLocals(Cursor tokens) {
  if (!lacksPrologue)
    fail(msg::misplacedLocal);
  Procedure &procedure = active.back();
  do {
    const Token &name = tokens.takeName();
    int64_t count = 1;
    if (tokens.accept('[')) {
      Cursor close = tokens;
      while (!close.atEnd() && !close->is(']'))
        close.take();
      if (close.atEnd() || tokens->is(']'))
        close.reject();
      count = evaluator.parseNumber(tokens);
      tokens.expect(']');
    }
    const Type *type = tokens.accept(':') ? typeParser.parseVariable(tokens)
                                          : context.types.builtin(Keyword::Dword);
    if (count < 0)
      fail(msg::negativeCount);
    // As in ml, a size that leaves three over is aligned as a dword is.
    uint64_t alignment = type->size % 4 == 3 ? 4 : llvm::MinAlign(type->size, 4);
    uint64_t size = llvm::SaturatingMultiplyAdd<uint64_t>(count, type->size, procedure.localSize);
    if (size > limits::size - 8)
      fail(msg::sectionTooLarge);
    procedure.localSize = llvm::alignTo(size, alignment);
    Local &local = defineLocal(name.name, type);
    local.offset = -static_cast<int32_t>(procedure.localSize);
    local.extent.count = count;
    procedure.locals.push_back(&local);
  } while (tokens.accept(','));
  tokens.expectEnd();
}

void Procedures::close(const Token &name) {
  if (active.empty() || active.back().label->name != name.name)
    failAt(name.text(), msg::unmatchedBlock, name.text());
  const Procedure &procedure = active.back();
  if (!lacksPrologue)
    frames.checkReturn(procedure);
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
  unwind.describe(active.back().unwindFrame, directive, tokens);
}

void Procedures::expectClosed() const {
  if (const Procedure *procedure = current())
    fail(msg::unmatchedBlock, procedure->label->spelling());
}

void Procedures::beginBody() {
  lacksPrologue = false;
  frames.emitPrologue(active.back());
  if (!active.empty() && context.segment) // a prologue macro may do anything
    active.back().body = emitter.here();
}

} // namespace omasm
