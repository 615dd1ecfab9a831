#include "Asm/Statements.h"

#include "Asm/Fpo.h"
#include "Asm/Messages.h"
#include "Asm/Misspelling.h"
#include "Asm/ModuleBuilder.h"
#include "Asm/OptionDirective.h"
#include "Asm/Predefined.h"
#include "Asm/Startup.h"
#include "Asm/TypeDirectives.h"
#include "Code/Layout.h"
#include "Expr/Messages.h"
#include "Lower/FunctionSections.h"
#include "Lower/PlainCode.h"
#include "Lower/PlainProcedure.h"
#include "Macro/Messages.h"

#include "llvm/ADT/ScopeExit.h"

namespace omasm {

Statements::Statements(Context &context, llvm::raw_ostream &out)
    : context(context), preprocessor(context, *this, out) {}

Module Statements::assemble(const SourceFile &file) {
  if (context.options.listing.enabled)
    recorder.emplace(context, preprocessor.input, emitter, instructions, procedures, structures);
  predefine(context, preprocessor.equates, file);
  if (context.options.masm51)
    setMasm51(context, true);
  if (context.options.target.machine == Machine::X64) // which has no .MODEL
    segments.setModel(MemoryModel::Flat);
  if (context.isX64() && context.options.preprocess)
    plainText.interpose(preprocessor.input);
  const auto stopScout = llvm::scope_exit([this] { scout.stop(); });
  Module module;
  preprocessor.assemble(file, [&] { module = finish(); });
  module.sourceName = file.path;
  return module;
}

/// After the last line: the checks that had to wait, the layout, and the module.
Module Statements::finish() {
  if (recorder)
    recorder->stop();
  if (!preprocessor.hasStopped())
    fail(msg::missingEnd);
  segments.finish();
  externals.finish();
  preprocessor.forcedErrors.finish();
  const Origin lastLine = context.origin;
  settleLayout(context, emitter, deferred);
  context.origin = lastLine;
  if (recorder)
    recorder->placeAnnotations();
  if (context.diagnostics.failed())
    return {};
  return buildModule(context, emitter, labels, unwind, std::move(externals.requests));
}

const Type *Statements::dataType(const Token &token) const {
  if (definesData(token.keyword))
    return context.types.builtin(token.keyword);
  return token.keyword == Keyword::None ? typeParser.named(token) : nullptr;
}

/// Whether the rest of a line shows that its first word is being declared.
bool Statements::declaresName(Cursor afterName) const {
  const Token &third = afterName.peek();
  return afterName->is('=') || followsName(afterName->keyword) ||
         (dataType(*afterName) && !third.is(Keyword::Ptr) && !third.is(Keyword::Bcst) &&
          !third.is('.') && !third.is(TokenKind::End) && !third.is(','));
}

/// Whether an instruction does no more at present than append its bytes.
bool Statements::takesPlainCode() const {
  return context.segment && !emitter.section().chunk.isUninitialized && !structures.isOpen() &&
         !procedures.awaitsPrologue() && !stackMonitor.isWatching() && !unwind.isInEpilogue() &&
         !context.options.functionSections;
}

ArrayRef<uint8_t> Statements::assemble(Cursor tokens) {
  if (definesData(tokens->keyword) || definesData(tokens.peek().keyword))
    scout.noteMissed();
  if (mnemonicOf(*tokens) == Mnemonic::None || !takesPlainCode()) {
    statement(tokens);
    return {};
  }
  const ArrayRef<uint8_t> code = plainCodeOf(tokens, emitter.section(), [&] { statement(tokens); });
  if (!code.empty())
    scout.noteMissed();
  return code;
}

bool Statements::appendCode(ArrayRef<uint8_t> code) {
  if (!takesPlainCode())
    return false;
  procedures.noteLine();
  Section &section = emitter.section();
  section.holdsInstructions = true;
  section.chunk.append(code);
  return true;
}

void Statements::statement(Cursor tokens) {
  PlainText &text = plainText;
  if (!text.isOn()) [[likely]]
    return assembleStatement(tokens);
  text.around([&] {
    const TokenSpan statement = restOf(tokens);
    if (context.isHighLevel() &&
        llvm::any_of(statement, [](const Token &token) { return token.is(Keyword::Proto); }))
      text.replaceStatement(withoutLanguage(statement));
    if (context.isHighLevel() && tokens.peek().is(Keyword::Proto))
      text.notePrototype(tokens->identifier());
    assembleStatement(tokens);
  });
}

void Statements::unknownWord(Cursor tokens) {
  ++context.revision;
  if (!highLevel.takePreamble(tokens))
    rejectUnknownWord(context, tokens);
}

inline void Statements::assembleStatement(Cursor tokens) {
  try {
    dispatch(tokens);
  } catch (const Error &error) {
    suppressErrorsAboutNames(tokens, error);
    if (!error.message.isFatal())
      tokens.expectWellFormed();
    throw;
  }
}

/// The first word decides, unless the second shows that the first is a name being declared.
inline void Statements::dispatch(Cursor tokens) {
  if (!tokens->is(TokenKind::Name))
    return unknownWord(tokens);
  const Identifier &word = *tokens->name;
  Cursor rest(tokens.position() + 1);
  if ((!word || word.isContextual) && declaresName(rest))
    return declaration(*tokens, rest);
  if (word.mnemonic) {
    instruction(tokens);
    if (unwind.isInEpilogue() || context.options.functionSections) [[unlikely]]
      watchForExit(tokens);
    return;
  }
  if (const Type *type = dataType(*tokens))
    return data.define(nullptr, *type, rest);
  if (word.keyword != Keyword::None)
    return directive(tokens);
  if (!word && dataType(*rest) && !rest.peek().is(Keyword::Ptr))
    return declaration(*tokens, rest);
  unknownWord(tokens);
}

void Statements::expectOutsideStructure() {
  if (structures.isOpen())
    structures.abandon();
}

void Statements::beforeCode() {
  expectOutsideStructure();
  procedures.beforeCode();
}

void Statements::instruction(Cursor tokens) {
  beforeCode();
  if (mnemonicOf(tokens.peek()) == Mnemonic::Ret && x86::isPrefix(mnemonicOf(*tokens)) &&
      procedures.current() && procedures.current()->needsEpilogue())
    tokens.take(); // in ml, the epilogue takes the prefix away
  Mnemonic mnemonic = mnemonicOf(*tokens);
  if (mnemonic != Mnemonic::Ret && (mnemonic < Mnemonic::Iret || mnemonic > Mnemonic::Iretq))
    return instructions.assemble(tokens);
  tokens.take();
  frames.leave(procedures.current(), mnemonic, tokens);
}

/// After an instruction: an epilogue, and a procedure under /Gy, must end with a return or a jump.
void Statements::watchForExit(Cursor tokens) {
  const Mnemonic mnemonic = mnemonicOf(*skipPrefixes(tokens));
  if (context.segment)
    noteInstruction(emitter.section(), mnemonic);
  if (unwind.isInEpilogue())
    unwind.extendEpilogue(mnemonic);
}

void Statements::declaration(const Token &name, Cursor tokens) {
  const Token &word = tokens.take();
  switch (word.keyword) {
  case Keyword::Proc:
    expectOutsideStructure();
    procedures.open(name, tokens);
    break;
  case Keyword::EndP:
    expectOutsideStructure();
    procedures.close(name);
    tokens.expectEnd();
    break;
  case Keyword::Proto:
    externals.declarePrototype(name, tokens);
    break;
  case Keyword::Label:
    expectOutsideStructure();
    data.label(name, tokens);
    break;
  case Keyword::Segment:
    expectOutsideStructure();
    segments.open(name, tokens);
    break;
  case Keyword::Group:
    segments.defineGroup(name, tokens);
    break;
  case Keyword::Typedef:
    defineTypedef(context, typeParser, name, tokens);
    break;
  case Keyword::Record:
    defineRecord(context, evaluator, name, tokens);
    break;
  case Keyword::Struct:
  case Keyword::Union:
    structures.begin(&name, word.keyword, tokens);
    break;
  case Keyword::EndS:
    if (structures.isOpen())
      structures.end(&name);
    else
      segments.close(name);
    tokens.expectEnd();
    break;
  default:
    if (word.is('='))
      equates.assign(name, tokens);
    else
      data.define(&name, *dataType(word), tokens);
  }
}

void Statements::directive(Cursor tokens) {
  Cursor start = tokens;
  Keyword word = tokens.take().keyword;
  if (word == Keyword::Invoke) {
    beforeCode();
    return invoke.assemble(tokens);
  }
  if (within(word, Keyword::DotIf, Keyword::DotContinue)) {
    beforeCode();
    return controlFlow.assemble(word, tokens);
  }
  const auto noteChange = llvm::scope_exit([this] { ++context.revision; }); // of the settings
  if (context.isX64() && highLevel.takeDirective(word, tokens))
    return;
  if (within(word, Keyword::Cpu8086, Keyword::Xmm)) {
    modes.processor(word);
    return tokens.expectEnd();
  }
  if (within(word, Keyword::Code, Keyword::Stack)) {
    beforeCode();
    return segments.openSimplified(word, tokens);
  }
  if (within(word, Keyword::AllocStack, Keyword::EndProlog))
    return procedures.describePrologue(word, tokens);
  if (within(word, Keyword::List, Keyword::Page)) {
    if (recorder)
      recorder->control(word, tokens);
    return;
  }
  switch (word) {
  case Keyword::Struct:
  case Keyword::Union:
    return structures.begin(nullptr, word, tokens);
  case Keyword::EndS:
    if (!structures.isOpen())
      fail(msg::syntaxError, "a name must come before ENDS");
    tokens.expectEnd();
    return structures.end(nullptr);
  case Keyword::Align:
  case Keyword::Even:
    return data.align(word, tokens);
  case Keyword::Org:
    return data.origin(tokens);
  case Keyword::Assume:
    return assume.apply(tokens);
  case Keyword::Comm:
    return externals.declareCommon(tokens);
  case Keyword::Extern:
    return externals.declare(Linkage::External, tokens);
  case Keyword::ExternDef:
    return externals.declare(Linkage::Declared, tokens);
  case Keyword::Public:
    return externals.makePublic(tokens);
  case Keyword::SafeSeh:
    return externals.safeHandler(tokens);
  case Keyword::Fpo:
    return describeFrame(context, evaluator, emitter, procedures.current(), tokens);
  case Keyword::Local:
    return procedures.declareLocals(tokens);
  case Keyword::Model:
    return segments.chooseModel(tokens);
  case Keyword::Option:
    return applyOptions(context, typeParser, frames, tokens);
  case Keyword::Radix:
    return modes.radix(tokens);
  case Keyword::PushContext:
    return modes.pushContext(tokens);
  case Keyword::PopContext:
    return modes.popContext(tokens);
  case Keyword::SegmentOrder:
    tokens.expectEnd();
    return segments.chooseOrder(*start);
  case Keyword::Startup:
    beforeCode();
    externals.requests.entry = &assembleStartup(context, emitter, labels, instructions, tokens);
    return;
  case Keyword::Exit:
    beforeCode();
    return assembleExit(context, deferred, instructions, tokens);
  case Keyword::End:
    return end(tokens);
  default:
    start.reject();
  }
}

void Statements::end(Cursor tokens) {
  preprocessor.stop();
  expectOutsideStructure();
  preprocessor.conditionals.expectClosed();
  procedures.expectClosed();
  controlFlow.expectClosed();
  segments.expectClosed();
  if (!tokens.atEnd())
    externals.setEntry(tokens);
}

void Statements::label(const Token &name, bool isGlobal) {
  if (plainText.isOn()) [[unlikely]]
    return plainText.around([&] { assembleLabel(name, isGlobal); });
  assembleLabel(name, isGlobal);
}

void Statements::assembleLabel(const Token &name, bool isGlobal) {
  beforeCode();
  if (Identifier *identifier = name.identifier(); identifier && !context.segment)
    identifier->isErrorSuppressed = true;
  labels.defineCode(name, isGlobal);
  if (context.environment().assumptions.forbidsSegment(reg::cs) && !name.is(Keyword::Anonymous)) {
    segments.assumeCode(true); // for the labels that follow
    throw Error{
        msg::assumedError, {}, name.text(), "a label with a colon marks code; is .CODE missing?"};
  }
}

void Statements::textDirective(Keyword directive, Line operand) {
  if (!context.isHighLevel())
    plainText.flush();
  if (directive == Keyword::IncludeLib)
    externals.includeLibrary(operand);
  else if (directive == Keyword::Alias)
    externals.alias(operand);
  else if (recorder && (directive == Keyword::Title || directive == Keyword::Subtitle))
    recorder->setTitle(directive, operand);
}

bool Statements::includeBuiltIn(StringRef name) { return builtInIncludes.include(name); }

Integer Statements::evaluate(Cursor &tokens) {
  const Value value = evaluator.parse(tokens);
  Operators::number(value);
  return value.integer();
}

bool Statements::isDefined(Cursor &tokens) {
  if (!tokens->isFreeName() || tokens->reg())
    return static_cast<bool>(tokens->reg());
  const Token &name = tokens.takeName();
  if (Symbol *symbol = name.meaning())
    symbol->isReferenced = true;
  return name.meaning() || name.keyword != Keyword::None;
}

bool Statements::equate(const Token &name, Cursor operand) {
  scout.noteMissed();
  return equates.equate(name, operand);
}

void Statements::assign(const Token &name, Integer value) { equates.assign(name, value); }

void Statements::failIf(bool isZero, Cursor expression, const Error &error) {
  Message message = error.message;
  StringRef detail = context.arena.copy(error.detail);
  deferred.attempt(expression, [isZero, message, detail](Evaluation &evaluation, Cursor tokens) {
    Value value = tokens.atEnd() ? Value() : evaluation.parse(tokens);
    tokens.expectEnd();
    if (!value.isUnknown && isTrue(Operators::number(value)) != isZero)
      fail(message, detail);
  });
}

} // namespace omasm
