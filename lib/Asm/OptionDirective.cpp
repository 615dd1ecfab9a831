#include "Asm/OptionDirective.h"

#include "Asm/Messages.h"

namespace omasm {
namespace {

FrameCode takeFrameCode(Cursor &tokens, StringRef standard) {
  if (tokens.acceptWord("none"))
    return {.isNone = true};
  if (tokens.acceptWord(standard))
    return {};
  return {.macro = tokens.takeName().name};
}

void freeKeywords(Context &context, Cursor &tokens) {
  tokens.expect('<');
  for (; !tokens.accept('>'); tokens.accept(',')) {
    if (tokens.atEnd())
      tokens.reject();
    if (!tokens->identifier() || (!*tokens->name && !tokens->meaning()))
      failAt(tokens->text(), msg::reservedWordExpected);
    context.identifiers.unreserve(tokens.take().text());
  }
}

void stateExpressionSize(Settings &settings, ExpressionSize size) {
  const ExpressionSize before = settings.expressionSize;
  if (before != size && (before == ExpressionSize::Full || before == ExpressionSize::StatedWord))
    fail(msg::expressionSize);
  settings.expressionSize = size;
}

/// An option that a NO before its name turns off.
bool switchOption(Context &context, StringRef name) {
  Settings &settings = context.settings;
  if (name == "expr16" || name == "expr32") {
    stateExpressionSize(settings,
                        name == "expr16" ? ExpressionSize::StatedWord : ExpressionSize::Full);
    return true;
  }
  if (name == "nosignextend") {
    context.changeEnvironment().signExtends = false;
    return true;
  }
  if (name == "emulator" && context.is16Bit())
    fail(msg::notSupported, "OPTION EMULATOR");
  bool isOn = !name.consume_front("no");
  if (name == "readonly") {
    settings.readOnlyCode = isOn;
    context.protectCode();
    return true;
  }
  if (name == "dotname")
    settings.dialect.dotNames = isOn;
  else if (name == "scoped")
    settings.scopedLabels = isOn;
  else if (name == "oldmacros")
    settings.oldMacros = isOn;
  else if (name == "oldstructs")
    context.changeEnvironment().oldStructs = isOn;
  else if (name == "m510")
    setMasm51(context, isOn);
  else // these change nothing in flat 32-bit code
    return llvm::is_contained({"emulator", "ljmp"}, name);
  return true;
}

/// JWasm's options for 64-bit code. The bits of WIN64 choose what omasm always does.
bool highLevelOption(Context &context, StringRef name, Cursor &tokens) {
  if (name == "frame")
    context.settings.generatesFrames = tokens.takeChoice({"noauto", "auto"}) != 0;
  else if (name != "win64" || !tokens.accept(TokenKind::Integer))
    return false;
  context.enableHighLevel();
  return true;
}

bool valueOption(Context &context, TypeParser &typeParser, Frames &frames, StringRef name,
                 Cursor &tokens) {
  Settings &settings = context.settings;
  if (context.isX64() && highLevelOption(context, name, tokens))
    return true;
  if (name == "casemap") {
    context.setCaseMap(static_cast<CaseMap>(tokens.takeChoice({"all", "notpublic", "none"})));
  } else if (name == "language") {
    const bool hasSynonyms = context.abi().languages() == Abi::Languages::Synonyms;
    if (!(hasSynonyms ? languageNamed64(*tokens).has_value() : isLanguage(tokens->keyword)))
      tokens.reject();
    settings.language = typeParser.parseLanguage(tokens);
  } else if (name == "proc") {
    settings.procedureLinkage =
        static_cast<Linkage>(tokens.takeChoice({"private", "public", "export"}));
  } else if (name == "prologue") {
    frames.prologue = takeFrameCode(tokens, "prologuedef");
  } else if (name == "epilogue") {
    frames.epilogue = takeFrameCode(tokens, "epiloguedef");
  } else if (name == "nokeyword") {
    freeKeywords(context, tokens);
  } else if (name == "avxencoding") {
    context.changeEnvironment().processor.avxEncoding = static_cast<AvxEncoding>(
        tokens.takeChoice({"prefer_first", "prefer_vex", "prefer_vex3", "prefer_evex", "no_evex"}));
  } else if (name == "setif2") {
    settings.if2 = tokens.takeChoice({"false", "true"}) != 0;
  } else if (name == "offset") {
    static constexpr std::array frames{FrameId::Flat, FrameId::Usual, FrameId::Own};
    context.changeEnvironment().offsetFrame =
        frames[tokens.takeChoice({"flat", "group", "segment"})];
  } else if (name == "segment") {
    const bool isNarrow = tokens.takeChoice({"use16", "use32", "flat"}) == 0;
    if (context.options.target.machine == Machine::X86)
      settings.defaultMode = isNarrow ? Mode::Bits16 : Mode::Bits32;
    else if (isNarrow)
      fail(msg::sixteenBits);
  } else {
    return false;
  }
  return true;
}

} // namespace

void applyOptions(Context &context, TypeParser &typeParser, Frames &frames, Cursor tokens) {
  do {
    Cursor start = tokens;
    std::string name = tokens.take().text().lower();
    if (!(tokens.accept(':') ? valueOption(context, typeParser, frames, name, tokens)
                             : switchOption(context, name)))
      start.reject();
  } while (tokens.accept(','));
  tokens.expectEnd();
}

void setMasm51(Context &context, bool isOn) {
  Settings &settings = context.settings;
  settings.masm51 = settings.oldMacros = isOn;
  settings.dialect.dotNames = settings.dialect.oldSuffixes = isOn;
  settings.if2 = isOn ? std::optional(true) : std::nullopt;
  settings.scopedLabels = !isOn; // until a .MODEL with a language
  context.changeEnvironment().oldStructs = isOn;
  if (settings.model == MemoryModel::None)
    context.changeEnvironment().offsetFrame = isOn ? FrameId::Own : FrameId::Usual;
  if (!isOn)
    return;
  if (settings.expressionSize == ExpressionSize::Unchosen)
    settings.expressionSize = ExpressionSize::Word;
  if (!context.options.caseMap)
    context.setCaseMap(CaseMap::All);
  // Old programs have macros for the instructions that came later.
  for (const char *name : {"bswap", "cmpxchg", "cmpxchg8b", "cpuid", "invd", "invlpg", "rdmsr",
                           "rdpmc", "rdtsc", "rsm", "wbinvd", "wrmsr", "xadd"})
    context.identifiers.intern(name)->isContextual = true;
}

} // namespace omasm
