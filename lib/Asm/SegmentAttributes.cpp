#include "Asm/SegmentAttributes.h"

#include "Asm/Messages.h"
#include "Lex/Numbers.h"

#include "llvm/ADT/StringSwitch.h"
#include "llvm/BinaryFormat/COFF.h"

namespace omasm {
namespace {

StringRef takeString(Cursor &tokens, SmallVectorImpl<char> &storage) {
  if (!tokens->is(TokenKind::String))
    tokens.reject();
  return stringContents(tokens.take(), storage);
}

/// Applies an attribute that is one word, if `word` is one.
bool applyWord(Segment &attributes, StringRef word) {
  using namespace llvm::COFF;
  uint32_t alignment = llvm::StringSwitch<uint32_t>(word)
                           .Case("byte", 1)
                           .Case("word", 2)
                           .Case("dword", 4)
                           .Case("para", 16)
                           .Case("page", 256)
                           .Default(0);
  uint32_t characteristic = llvm::StringSwitch<uint32_t>(word)
                                .Case("info", IMAGE_SCN_LNK_INFO)
                                .Case("read", IMAGE_SCN_MEM_READ)
                                .Case("write", IMAGE_SCN_MEM_WRITE)
                                .Case("execute", IMAGE_SCN_MEM_EXECUTE)
                                .Case("shared", IMAGE_SCN_MEM_SHARED)
                                .Case("nopage", IMAGE_SCN_MEM_NOT_PAGED)
                                .Case("nocache", IMAGE_SCN_MEM_NOT_CACHED)
                                .Case("discard", IMAGE_SCN_MEM_DISCARDABLE)
                                .Default(0);
  if (alignment)
    attributes.alignment = alignment;
  attributes.characteristics |= characteristic;
  attributes.isReadOnly |= word == "readonly";
  attributes.warnsOfStores |= word == "readonly";
  // The rest say how OMF segments combine, which means nothing in COFF.
  return alignment || characteristic ||
         llvm::is_contained({"readonly", "public", "private", "stack", "common", "memory", "use32",
                             "use64", "flat"},
                            word);
}

} // namespace

void refuseSixteenBits() { fail(msg::sixteenBits, "omasm writes only 32-bit and 64-bit code"); }

void parseSegmentAttributes(Evaluator &evaluator, Segment &attributes, Cursor tokens) {
  SmallString<16> storage;
  while (!tokens.atEnd()) {
    if (tokens->is(TokenKind::String)) {
      attributes.className = takeString(tokens, storage);
    } else if (tokens.accept(Keyword::Alias)) {
      tokens.expect('(');
      attributes.sectionName = takeString(tokens, storage);
      tokens.expect(')');
    } else if (tokens.accept(Keyword::Align)) {
      Value value;
      evaluator.parseOpenEnded(tokens, value);
      int64_t alignment = Operators::number(value);
      if (!isAlignment(alignment) || alignment > 8192)
        fail(msg::alignNotPowerOfTwo, Twine(alignment));
      attributes.alignment = alignment;
    } else if (tokens.acceptWord("at")) {
      Value address;
      evaluator.parseOpenEnded(tokens, address);
    } else if (tokens->spells("use16")) {
      refuseSixteenBits();
    } else if (applyWord(attributes, tokens->text().lower())) {
      tokens.take();
    } else {
      tokens.reject();
    }
    storage.clear();
  }
}

void classifySegment(Section &segment) {
  using Contents = Segment::Contents;
  const std::string &name = segment.name;
  StringRef stem = StringRef(segment.name).split('$').first;
  StringRef standard = llvm::StringSwitch<StringRef>(stem)
                           .Case("_TEXT", ".text$mn")
                           .Case("_DATA", ".data")
                           .Case("CONST", ".rdata")
                           .Case("_BSS", ".bss")
                           .Default(StringRef(name).take_front(stem.size()));
  if (segment.sectionName.empty())
    segment.sectionName = standard.str() + name.substr(stem.size());
  StringRef className = segment.className;
  if (stem == "_TEXT" || className.ends_with_insensitive("CODE"))
    segment.contents = Contents::Code;
  else if (standard == ".bss" || className.ends_with_insensitive("BSS"))
    segment.contents = Contents::Uninitialized;
  segment.isReadOnly |= standard == ".rdata";
  segment.chunk.isUninitialized = segment.contents == Contents::Uninitialized;
}

} // namespace omasm
