#include "Asm/SegmentAttributes.h"

#include "Asm/Messages.h"
#include "Lex/Numbers.h"

#include "llvm/ADT/StringSwitch.h"

namespace omasm {
namespace {

constexpr int64_t largestSegmentAlignment = 8192;

std::string takeString(Cursor &tokens) {
  if (!tokens->is(TokenKind::String))
    tokens.reject();
  SmallString<16> storage;
  return stringContents(tokens.take(), storage).str();
}

/// A line may repeat itself, but not contradict itself.
template <class T> void state(std::optional<T> &attribute, T value, StringRef what) {
  if (attribute && *attribute != value)
    fail(msg::segmentChanged, what);
  attribute = std::move(value);
}

std::optional<uint32_t> alignmentNamed(StringRef word) {
  return llvm::StringSwitch<std::optional<uint32_t>>(word)
      .CaseLower("byte", 1)
      .CaseLower("word", 2)
      .CaseLower("dword", 4)
      .CaseLower("para", 16)
      .CaseLower("page", 256)
      .Default(std::nullopt);
}

std::optional<CombineType> combineNamed(StringRef word) {
  return llvm::StringSwitch<std::optional<CombineType>>(word)
      .CaseLower("private", CombineType::Private)
      .CaseLower("public", CombineType::Public)
      .CaseLower("stack", CombineType::Stack)
      .CaseLower("common", CombineType::Common)
      .CaseLower("memory", CombineType::Memory)
      .Default(std::nullopt);
}

SectionAttributes attributeNamed(StringRef word) {
  using enum SectionAttributes;
  return llvm::StringSwitch<SectionAttributes>(word)
      .CaseLower("info", LinkerInfo)
      .CaseLower("read", Read)
      .CaseLower("write", Write)
      .CaseLower("execute", Execute)
      .CaseLower("shared", Shared)
      .CaseLower("nopage", NotPaged)
      .CaseLower("nocache", NotCached)
      .CaseLower("discard", Discardable)
      .Default(None);
}

std::optional<Mode> widthNamed(StringRef word) {
  return llvm::StringSwitch<std::optional<Mode>>(word)
      .CaseLower("use16", Mode::Bits16)
      .CasesLower({"use32", "use64", "flat"}, Mode::Bits32)
      .Default(std::nullopt);
}

bool isWidthOrCombine(const Token &token) {
  return widthNamed(token.text()) || combineNamed(token.text()) || token.spells("at");
}

/// Takes an attribute that is one word.
void parseWord(Cursor &tokens, StatedAttributes &stated) {
  const StringRef word = tokens->text();
  if (const std::optional<uint32_t> alignment = alignmentNamed(word))
    state(stated.alignment, *alignment, word);
  else if (const std::optional<CombineType> combine = combineNamed(word))
    state(stated.combine, *combine, word);
  else if (const SectionAttributes attribute = attributeNamed(word); any(attribute))
    stated.attributes |= attribute;
  else if (tokens->spells("readonly"))
    stated.isReadOnly = true;
  else if (const std::optional<Mode> mode = widthNamed(word))
    state(stated.mode, *mode, word);
  else
    tokens.reject();
  tokens.take();
}

uint32_t parseAlignment(Evaluator &evaluator, Cursor &tokens) {
  if (!tokens->is('('))
    tokens.reject();
  Value value;
  evaluator.parseOpenEnded(tokens, value);
  const int64_t alignment = Operators::number(value);
  if (!isAlignment(alignment) || alignment > largestSegmentAlignment)
    fail(msg::alignExceedsSegment, "it must be a power of two, up to 8192");
  return alignment;
}

} // namespace

StatedAttributes parseSegmentAttributes(Evaluator &evaluator, Cursor tokens) {
  StatedAttributes stated;
  const Target &target = evaluator.context.options.target;
  while (!tokens.atEnd()) {
    if (target.machine == Machine::X64 && !target.isSegmented() && isWidthOrCombine(*tokens))
      throw Error{msg::syntaxError, tokens->text().str(), tokens->text(),
                  "a 64-bit segment has no width and no combine type; leave this out"};
    if (tokens->is(TokenKind::String)) {
      state(stated.className, takeString(tokens), "Class");
    } else if (tokens.accept(Keyword::Alias)) {
      tokens.expect('(');
      state(stated.alias, takeString(tokens), "ALIAS");
      tokens.expect(')');
    } else if (tokens.accept(Keyword::Align)) {
      state(stated.alignment, parseAlignment(evaluator, tokens), "ALIGN");
    } else if (tokens.acceptWord("at")) {
      state(stated.combine, CombineType::Private, "AT");
      Value address;
      evaluator.parseOpenEnded(tokens, address);
      state(stated.paragraph, static_cast<uint16_t>(Operators::number(address)), "AT");
    } else {
      evaluator.context.segmentation.namesFlat |= tokens->spells("flat");
      parseWord(tokens, stated);
    }
  }
  return stated;
}

void classifySegment(SegmentTraits &segment) {
  using Contents = SegmentTraits::Contents;
  using enum StandardSection;
  segment.standard = llvm::StringSwitch<StandardSection>(StringRef(segment.name).split('$').first)
                         .Case("_TEXT", Text)
                         .Case("_DATA", Data)
                         .Case("CONST", ReadOnlyData)
                         .Case("_BSS", Bss)
                         .Default(None);
  const StringRef className = segment.standard == None ? StringRef(segment.className) : "";
  if (segment.standard == Text || className.ends_with("CODE"))
    segment.contents = Contents::Code;
  else if (segment.standard == Bss || className.ends_with("BSS"))
    segment.contents = Contents::Uninitialized;
  else
    segment.contents = Contents::Data;
  segment.isReadOnly |= segment.standard == ReadOnlyData;
}

} // namespace omasm
